import type { Version } from '../../model/version.js';

/**
 * When something exists, in minors of Kubernetes 1: `22..25` is 1.22 up to but not including 1.25. Either end may be
 * open, a start may name a patch (`30.4..`), and several ranges are joined by spaces.
 */
export type Span = string;

/** Why a version is outside a span. Each names a version such as `1.25` or `1.30.4`. */
export type Absence = { readonly removedIn: string } | { readonly addedIn: string };

export function lookUp<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Nothing if the version is inside. A version with no patch stands for its minor's newest. */
export function absenceFrom(span: Span, { minor, patch = Infinity }: Version): Absence | undefined {
  let removedIn = '';
  for (const range of span.split(' ')) {
    const [start = '', end = ''] = range.split('..');
    const [fromMinor = 0, fromPatch = 0] = start.split('.').map(Number);
    if (minor < fromMinor || (minor === fromMinor && patch < fromPatch)) {
      return removedIn === '' || minor === fromMinor ? { addedIn: `1.${start}` } : { removedIn };
    }
    if (end === '' || minor < Number(end)) return undefined;
    removedIn = `1.${end}`;
  }
  return { removedIn };
}

export function isInSpan(span: Span | undefined, version: Version): boolean {
  return span !== undefined && span !== '' && absenceFrom(span, version) === undefined;
}
