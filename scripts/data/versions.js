/** The tables start at 1.19. The minor before it is read too, to tell what 1.19 itself changed. */
export const FIRST_MINOR = 19;

/** `v1.33.4+rke2r1` gives minor 33, patch 4 and build 1. Pre-releases give nothing. */
export function parseRelease(text) {
  const match = /^v?[01]\.(\d+)\.(\d+)(?:\+(?:rke2r|k3s)(\d+))?$/.exec(text);
  return match ? { minor: Number(match[1]), patch: Number(match[2]), build: Number(match[3] ?? 0) } : undefined;
}

export function byRelease(a, b) {
  return a.minor - b.minor || a.patch - b.patch || (a.build ?? 0) - (b.build ?? 0);
}

/** The newest release of each minor, oldest minor first. */
export function newestOfEachMinor(releases) {
  return [...new Map(releases.toSorted(byRelease).map((release) => [release.minor, release])).values()];
}

/**
 * Writes when something exists, such as `22..25` for 1.22 up to but not including 1.25, `..24` or `30.4..`.
 * `since(minor)` is true, false, or the first patch of that minor to have it.
 */
export function spans(minors, since) {
  const found = [];
  let open;
  for (const minor of minors) {
    const state = since(minor);
    if (open !== undefined && state !== true) {
      found.push(`${open}..${minor}`);
      open = undefined;
    }
    if (open === undefined && state !== false) {
      if (state === true) open = minor === minors[0] ? '' : String(minor);
      else open = `${minor}.${state}`;
    }
  }
  return [...found, ...(open === undefined ? [] : [`${open}..`])].join(' ');
}

/** A sorted table of the names in `sets`, a Map of minor to names. */
export function spanTable(sets, since = (name, minor) => sets.get(minor).has(name)) {
  const names = [...new Set([...sets.values()].flatMap((set) => [...set]))].sort();
  return Object.fromEntries(names.map((name) => [name, spans([...sets.keys()], (minor) => since(name, minor))]));
}
