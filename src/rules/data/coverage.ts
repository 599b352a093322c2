import { knownVersion, type Version } from '../../model/version.js';
import table from './tables/coverage.json' with { type: 'json' };

export const FIRST_MINOR = table.firstMinor;
export const LAST_MINOR = table.lastMinor;

/** What was removed stays removed, so minors after the last are judged too. */
export function isJudged({ major, minor }: Version): boolean {
  return major === 1 && minor >= FIRST_MINOR;
}

/** Whether this release's source, or a later patch's, was read. If so, a name that no table holds does not exist. */
export function wasRead({ minor, patch = 0 }: Version): boolean {
  return table.modules.map(knownVersion).some((read) => read.minor === minor && patch <= (read.patch ?? 0));
}

export function wasProbed({ minor }: Version): boolean {
  return table.binaries.some((binary) => binary.startsWith(`1.${minor}.`));
}
