// A stand-in for the system-upgrade-controller, after what v0.20 did against this driver and its source.
import { createHash } from 'node:crypto';
import { matchesLabels } from '../../src/kube/selectors.js';
import type { ApiServer } from '../support/api-server.js';
import { runController } from '../support/controller.js';
import { setNode } from '../support/nodes.js';

export const PLANS = '/apis/upgrade.cattle.io/v1/namespaces/system-upgrade/plans';
export const JOBS = '/apis/batch/v1/namespaces/system-upgrade/jobs';
const POD = { spec: { restartPolicy: 'Never', containers: [{ name: 'upgrade', image: 'upgrade' }] } };

/** Stands in for the Job's pod. `fails` and `does nothing` are faults. */
export type Behaviour = (node: string) => 'works' | 'fails' | 'does nothing';

export async function endJob(api: ApiServer, job: any, behaviour: Behaviour, moves: string[]): Promise<void> {
  const { 'upgrade.cattle.io/node': node, 'upgrade.cattle.io/version': tag } = job.metadata.labels;
  const outcome = behaviour(node);
  const now = new Date().toISOString().replace(/\.\d+/, '');
  if (outcome === 'works') {
    moves.push(`${node} ${tag}`);
    await setNode(api, node, { version: tag.replace('-', '+') });
  }
  const types = outcome === 'fails' ? ['FailureTarget', 'Failed'] : ['SuccessCriteriaMet', 'Complete'];
  const conditions = types.map((type) => ({
    type,
    status: 'True',
    lastTransitionTime: now,
    reason: outcome === 'fails' ? 'BackoffLimitExceeded' : 'CompletionsReached',
  }));
  await api.patch(`${JOBS}/${job.metadata.name}/status`, {
    status: { startTime: now, conditions, ...(outcome !== 'fails' && { completionTime: now }) },
  });
}

const applied = new Set<string>();

export function runPlansController(api: ApiServer, moves: string[], behaviour: Behaviour = () => 'works') {
  return runController(async () => {
    for (const { metadata, spec } of (await api.get(PLANS)).items) {
      const latestVersion = spec.version.replace('+', '-');
      const latestHash = createHash('sha224').update(latestVersion).digest('hex');
      const label = `plan.upgrade.cattle.io/${metadata.name}`;
      const applying = (await api.get('/api/v1/nodes')).items
        .filter(
          ({ metadata: { labels } }: any) =>
            matchesLabels(spec.nodeSelector, labels) && ![latestHash, 'disabled'].includes(labels[label]),
        )
        .map((node: any) => node.metadata.name)
        .slice(0, spec.concurrency);
      const conditions = [{ type: 'Complete', status: applying.length > 0 ? 'False' : 'True' }];
      const stored = await api.patch(`${PLANS}/${metadata.name}/status`, {
        status: { latestVersion, latestHash, applying, conditions },
      });
      // Jobs are made once for each revision of the Plan, even if one is deleted.
      if (applied.has(stored.metadata.resourceVersion)) continue;
      applied.add(stored.metadata.resourceVersion);
      for (const node of applying) {
        const name = `apply-${metadata.name}-on-${node}-with-${latestHash.slice(0, 12)}`;
        const labels = {
          'upgrade.cattle.io/plan': metadata.name,
          'upgrade.cattle.io/node': node,
          'upgrade.cattle.io/version': latestVersion,
        };
        // A Job that has failed lingers under this name, and no other is made.
        const created = await api.send('POST', JOBS, { metadata: { name, labels }, spec: { template: POD } });
        if (created.status === 201) await endJob(api, created.body, behaviour, moves);
        const done = (await api.get(`${JOBS}/${name}`)).status.completionTime;
        if (done) await api.patch(`/api/v1/nodes/${node}`, { metadata: { labels: { [label]: latestHash } } });
      }
    }
  });
}

export function plansFile(version: string): string {
  const plan = (name: string, operator: string, rest: string) => `apiVersion: upgrade.cattle.io/v1
kind: Plan
metadata: {name: ${name}, namespace: system-upgrade}
spec:
  version: ${version}
  concurrency: 1
  cordon: true
  serviceAccountName: system-upgrade
  nodeSelector: {matchExpressions: [{key: node-role.kubernetes.io/control-plane, operator: ${operator}}]}
  upgrade: {image: rancher/rke2-upgrade}
${rest}`;
  return `${plan('server', 'Exists', '---\n')}${plan('agent', 'DoesNotExist', '  prepare: {image: rancher/rke2-upgrade, args: [prepare, server]}\n')}`;
}
