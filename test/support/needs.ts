import { describe, test } from '@jest/globals';
import { findProgram, kubernetesProgram, whyMissing } from './programs.js';

/**
 * `describe` for tests that need programs, named as `helm` or `kube-apiserver@v1.33.4`.
 * Without them it skips loudly, or fails under CI=true.
 */
export function describeWith(names: string[], title: string, body: () => void): void {
  const missing = names.filter((entry) => {
    const [name = entry, version] = entry.split('@');
    return !(version ? kubernetesProgram(name, version) : findProgram(name));
  });
  if (missing.length === 0) {
    describe(title, body);
  } else if (process.env.CI === 'true') {
    test(title, () => {
      throw new Error(whyMissing(missing));
    });
  } else {
    process.stderr.write(`\nSKIPPED "${title}": ${whyMissing(missing)}\n`);
    test.skip(title, () => undefined);
  }
}

export function describeWithApiServer(title: string, body: () => void): void {
  describeWith(['etcd', 'kube-apiserver'], title, body);
}
