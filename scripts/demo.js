// A failing check, the fixed plan and a simulated rollout, in a repository that is thrown away afterwards.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const cli = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const dir = mkdtempSync(join(tmpdir(), 'skewline-demo-'));
const git = (...args) =>
  execFileSync(
    'git',
    ['-c', 'user.name=demo', '-c', 'user.email=demo@example.com', '-c', 'commit.gpgsign=false', ...args],
    { cwd: dir },
  );

function declare(version, flag) {
  const lines = [
    'apiVersion: kubeadm.k8s.io/v1beta4',
    'kind: ClusterConfiguration',
    'clusterName: prod',
    `kubernetesVersion: ${version}`,
  ];
  writeFileSync(join(dir, 'kubeadm.yaml'), [...lines, 'apiServer:', '  extraArgs:', `    - ${flag}`, ''].join('\n'));
}

function show(title, args, expected) {
  console.log(`\n== ${title}\n$ skewline ${args.join(' ')}\n`);
  const { status } = spawnSync(process.execPath, [cli, ...args], { cwd: dir, stdio: ['ignore', 1, 1] });
  if (status !== expected) throw new Error(`skewline exited with ${status}, not ${expected}.`);
}

try {
  git('init', '-q');
  declare('v1.31.4', '{name: cloud-provider, value: external}');
  git('add', '-A');
  git('commit', '-qm', 'Declare the cluster');

  declare('v1.34.3', '{name: cloud-provider, value: external}');
  show('A pull request goes from 1.31 straight to 1.34.', ['check', '--base', 'HEAD'], 1);

  declare('v1.34.3', '{name: audit-log-maxage, value: "30"}');
  mkdirSync(join(dir, '.github'));
  writeFileSync(join(dir, '.github/skewline.yml'), 'defaults:\n  rollout: drive\n  via: [v1.32.3, v1.33.4]\n');
  show('It drops the flag, and lets Skewline pass each minor.', ['check', '--base', 'HEAD'], 0);
  show('The rollout, rehearsed on an in-memory cluster.', ['apply', '--base', 'HEAD', '--simulate'], 0);
} finally {
  rmSync(dir, { recursive: true, force: true });
}
