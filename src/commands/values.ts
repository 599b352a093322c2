// Values that a flag and an action's input both take. `name` is what the user typed.
import { parseDuration } from '../model/duration.js';
import { UsageError } from '../model/errors.js';
import { parseVersion, type Version } from '../model/version.js';

export function oneOf<T extends string>(name: string, text: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === text);
  if (choice === undefined)
    throw new UsageError(`${name} must be one of ${choices.join(', ')}, not ${JSON.stringify(text)}.`);
  return choice;
}

export function versionValue(name: string, text: string | undefined): Version | undefined {
  const version = parseVersion(text ?? '');
  if (text === undefined || version?.major === 1) return version;
  throw new UsageError(`${name} must be a Kubernetes version, such as v1.33.4, not ${JSON.stringify(text)}.`);
}

export function durationValue(name: string, text: string | undefined): number | undefined {
  const ms = parseDuration(text ?? '');
  if (text === undefined || ms !== undefined) return ms;
  throw new UsageError(`${name} must be a duration, such as 90m or 5h, not ${JSON.stringify(text)}.`);
}

export const FAIL_ON = ['error', 'warning', 'never'] as const;
