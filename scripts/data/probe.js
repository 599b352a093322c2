// Asks real binaries. Every call ends in --help or --version, so nothing starts.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function output(program, args) {
  const { stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8', timeout: 120_000 });
  if (error) throw error;
  return stdout + stderr;
}

/** Answers are kept in the cache folder, since a released binary never changes. */
export function openProbe(binary, { cache }) {
  const file = join(cache, `probes-${binary.name}.json`);
  const answers = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const ask = (component, args, read) => {
    const key = [component, ...args].join(' ');
    if (!(key in answers)) {
      answers[key] = read(output(binary.path(component), args));
      writeFileSync(file, JSON.stringify(answers));
    }
    return answers[key];
  };
  const help = (component) => ask(component, ['--help'], String);
  return {
    ...binary,
    help,
    listedFlags: (component) =>
      new Set(
        [...help(component).matchAll(/^ {2}(?:-\w, | {4})--([\w.-]+)/gm)].map(([, name]) => name.replaceAll('_', '-')),
      ),
    takesFlag: (component, name) => ask(component, [`--${name}=1`, '--help'], (text) => !text.includes('unknown flag')),
    /** Of these `Name=value` pairs, the gates that the API server does not know. It names one at a time. */
    unknownGates(pairs) {
      const unknown = new Set();
      for (;;) {
        const list = pairs.filter((pair) => !unknown.has(pair.split('=')[0])).join(',');
        const read = (text) => /unrecognized feature gate: (\w+)/.exec(text)?.[1] ?? '';
        const name = ask('kube-apiserver', [`--feature-gates=${list}`, '--version'], read);
        if (!name) return unknown;
        unknown.add(name);
      }
    },
    etcdVersion: () =>
      ask(
        'kubeadm',
        ['config', 'images', 'list', '--kubernetes-version', binary.name],
        (text) => /etcd:(\d+\.\d+\.\d+)/.exec(text)?.[1] ?? '',
      ),
  };
}
