import type { Version } from '../../model/version.js';
import { absenceFrom, isInSpan, lookUp, type Absence, type Span } from './span.js';
import table from './tables/apis.json' with { type: 'json' };

/** By `apiVersion Kind`. An alpha or beta API counts as served wherever it can be turned on. */
export const SERVED_APIS: Readonly<Record<string, Span>> = table.served;

/** Nothing if the version serves it, and for a custom resource. */
export function apiAbsence(apiVersion: string, kind: string, version: Version): Absence | undefined {
  const span = lookUp(SERVED_APIS, `${apiVersion} ${kind}`);
  return span === undefined ? undefined : absenceFrom(span, version);
}

/** `CronJob` for `cronjobs`. */
export function kindOfResource(resource: string): string | undefined {
  return lookUp<string>(table.kinds, resource);
}

function maturity(apiVersion: string): number {
  const [, major = '0', stage, number = '0'] = /v(\d+)(?:(alpha|beta)(\d+))?$/.exec(apiVersion) ?? [];
  return (stage === undefined ? 2 : Number(stage === 'beta')) * 10_000 + Number(major) * 100 + Number(number);
}

/** The most mature API of this kind that all of the versions take, from the same group if there is one. */
export function successorIn(
  spans: Readonly<Record<string, Span>>,
  apiVersion: string,
  kind: string,
  versions: readonly Version[],
): string | undefined {
  const group = apiVersion.replace(/[^/]*$/, '');
  const rank = (other: string): number => (other.startsWith(group) ? 100_000 : 0) + maturity(other);
  return Object.entries(spans)
    .filter(([key, span]) => key.endsWith(` ${kind}`) && versions.every((version) => isInSpan(span, version)))
    .map(([key]) => key.slice(0, key.indexOf(' ')))
    .sort((a, b) => rank(b) - rank(a))[0];
}
