import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compareVersions, knownVersion, parseVersion, runsVersion, sameVersion } from '../../src/model/version.js';

test.each([
  ['v1.33.0-alpha.2', 'v1.33.0-beta.1', 'v1.33.0-rc.1', 'v1.33.0', '1.33.4', 'v1.33.10', 'v1.34.0'],
  ['v1.36.3-rc6+rke2r1', 'v1.36.3+rke2r1', 'v1.36.3-rke2r2', 'v1.36.3+rke2r10'],
  ['v1.33.7+k3s1', 'v1.33.7-k3s3'],
  ['v1.23.16-rancher1-9', 'v1.23.16-rancher2-2', 'v1.23.16-rancher2-10'],
  ['v1.27.1-eks-1-27-9', 'v1.27.1-eks-1-27-10'],
  ['1.34.1-gke.900', '1.34.1-gke.4700'],
  ['1.9', '1.30', '1.31'],
])('orders %s, %s and so on', (...texts) => {
  expect(
    texts
      .toReversed()
      .map(knownVersion)
      .sort(compareVersions)
      .map(({ text }) => text),
  ).toEqual(texts);
});

test('spelling is no difference, and a build is one', () => {
  expect(sameVersion(knownVersion('v1.33.4+rke2r1'), knownVersion('1.33.4-rke2r1'))).toBe(true);
  expect(sameVersion(knownVersion('v1.33.4+rke2r1'), knownVersion('v1.33.4+rke2r2'))).toBe(false);
});

test.each([
  ['v1.22.10-eks-7dc61e8', '1.22', true],
  ['v1.23.16', 'v1.23.16-rancher2-2', true],
  ['v1.33.4', 'v1.33.4+k3s1', false],
  ['v1.33.4+k3s1', 'v1.33.4+k3s2', false],
])('a node at %s runs %s: %s', (reported, declared, runs) => {
  expect(runsVersion(knownVersion(reported), knownVersion(declared))).toBe(runs);
});

test.each(['', 'v1', 'v1.33..4', 'v1.33.4+rke2', 'v1.33.4+k3sl', 'v1.033.4', 'latest', 'v1.33.4 ', '1.33.x'])(
  '%j is no version',
  (text) => {
    expect(parseVersion(text)).toBeUndefined();
  },
);

test('any text is refused or kept whole, and order is antisymmetric', () => {
  const text = fc
    .array(fc.constantFrom('v', '1', '.', '33', '4', '-', '+', 'rke2r', 'k3s', 'rc', '0', 'eks', ' '), { maxLength: 9 })
    .map((parts) => `1.3${parts.join('')}`);
  const property = fc.property(text, text, (first, second) => {
    const [a, b] = [parseVersion(first), parseVersion(second)];
    expect(a?.text ?? first).toBe(first);
    if (a && b) expect(compareVersions(a, b) + compareVersions(b, a)).toBe(0);
  });
  fc.assert(property, { seed: 3, numRuns: 5000 });
});
