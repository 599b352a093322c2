import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { minorName, type Version } from '../../model/version.js';

const EXCLUSION = /!=\s*(\S+)/g;

/** Helm's ranges also have commas, `=>`, `=<` and `!=`, and allow a pre-release after a partial version. */
function toNpm(alternative: string): string {
  return alternative
    .replaceAll(',', ' ')
    .replace(/=([<>])/g, '$1=')
    .replace(/(?<![\d.])(v?\d+(?:\.\d+)?)(?:\.[xX*])?-[0-9A-Za-z.]+/g, '$1');
}

/** Whether a chart's `kubeVersion` takes the version. Nothing if the text is no range. */
export function satisfiesKubeVersion(range: string, version: Version): boolean | undefined {
  const alternatives = range.split('||').map(toNpm);
  if (alternatives.some((alternative) => validRange(alternative.replace(EXCLUSION, '$1')) === null)) return undefined;
  // Where only a minor is declared, the platform picks the patch.
  const patches = version.patch === undefined ? Array.from({ length: 30 }, (_, patch) => patch) : [version.patch];
  return patches.some((patch) => {
    const takes = (part: string): boolean => satisfies(`${minorName(version)}.${patch}`, part);
    return alternatives.some(
      (alternative) =>
        takes(alternative.replace(EXCLUSION, '')) &&
        ![...alternative.matchAll(EXCLUSION)].some(([, excluded = '']) => takes(excluded)),
    );
  });
}
