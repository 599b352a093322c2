// A cluster on a real API server, whose nodes are moved by `commands` that report as a kubelet would.
import fs from 'node:fs';
import path from 'node:path';
import type { ApiServer } from './api-server.js';
import { addNodes, clearCluster } from './nodes.js';
import { CONFIG, makeRepo, skewline, type Files } from './repo.js';

export const [OLD, NEW] = ['v1.31.4+k3s1', 'v1.32.3+k3s1'];
export const LEASE = '/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/skewline';

/** A shell command that sets a Node's version and makes it Ready. It outlasts an outage, as a kubelet does. */
export function reportCommand(api: ApiServer, node: string, version: string): string {
  const status = `{\\"status\\":{\\"nodeInfo\\":{\\"kubeletVersion\\":\\"${version}\\"},\\"conditions\\":[{\\"type\\":\\"Ready\\",\\"status\\":\\"True\\"}]}}`;
  const headers = `-H 'Authorization: Bearer ${api.token}' -H 'Content-Type: application/merge-patch+json'`;
  return `curl -fsSk --noproxy '*' --retry 60 --retry-delay 1 --retry-all-errors -o /dev/null -X PATCH ${headers} -d "${status}" ${api.url}/api/v1/nodes/${node}/status`;
}

export async function resetCluster(api: ApiServer): Promise<void> {
  await clearCluster(api);
  await api.send('DELETE', LEASE);
}

export async function commandedCluster(
  api: ApiServer,
  { servers = 3, workers = 2, config = '', files = {} as Files } = {},
) {
  await resetCluster(api);
  const names = (prefix: string, count: number) => Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`);
  await addNodes(api, [
    ...names('cp', servers).map((name) => ({ name, version: OLD, roles: ['control-plane', 'etcd'] })),
    ...names('w', workers).map((name) => ({ name, version: OLD })),
  ]);
  const repo = makeRepo({
    'cluster.yaml': `version: [[${OLD}=>${NEW}]]\n`,
    '.gitignore': '*.log\non-*\n',
    // A file named on-NODE adds to what happens on that node.
    'node.sh': `#!/bin/sh\necho "$SKEWLINE_NODE" >>nodes.log\n[ ! -e "on-$SKEWLINE_NODE" ] || . "./on-$SKEWLINE_NODE"\n${reportCommand(api, '$SKEWLINE_NODE', '$SKEWLINE_TO')}\n`,
    [CONFIG]: `clusters:\n  - name: prod\n    version: {file: cluster.yaml, key: version}\n    commands: {node: ./node.sh}\n${config.replace(/^(?=.)/gm, '    ')}\n`,
    ...files,
  });
  const lines = (name: string) =>
    fs.existsSync(path.join(repo.dir, name))
      ? fs.readFileSync(path.join(repo.dir, name), 'utf8').trim().split('\n')
      : [];
  const nodes = async () => (await api.get('/api/v1/nodes')).items as any[];
  return {
    ...repo,
    lines,
    commands: () => lines('nodes.log'),
    on: (node: string, script: string) => fs.writeFileSync(path.join(repo.dir, `on-${node}`), script),
    run: (...args: string[]) => skewline(repo.dir, ...args, '--kubeconfig', api.kubeconfig),
    apply: (...args: string[]) =>
      skewline(repo.dir, 'apply', '--base', 'HEAD~1', '--kubeconfig', api.kubeconfig, ...args),
    cordoned: async () => (await nodes()).filter(({ spec }) => spec.unschedulable).map(({ metadata }) => metadata.name),
    marked: async () =>
      (await nodes())
        .filter(({ metadata }) => metadata.annotations?.['skewline.dev/upgrade'])
        .map(({ metadata }) => metadata.name),
  };
}

export function budget(name: string, spec: object) {
  return {
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata: { name },
    spec: { selector: { matchLabels: { app: name } }, ...spec },
  };
}

/** What was asked of the server since `mark` that could change anything. */
export function writesSince(api: ApiServer, mark: number): string[] {
  return api
    .requests()
    .slice(mark)
    .filter(({ verb, uri }) => !['get', 'list', 'watch'].includes(verb) && !uri.includes('selfsubjectaccessreviews'))
    .map(({ verb, uri }) => `${verb} ${uri.replace(/\?.*/, '')}`);
}
