import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type ApiServer, SERVER_TIMEOUT_MS, startApiServer } from '../support/api-server.js';
import { during, runController } from '../support/controller.js';
import { installCrds } from '../support/crds.js';
import { describeWithApiServer } from '../support/needs.js';
import { accountFrom } from '../support/rbac.js';
import { CONFIG, makeRepo, skewline } from '../support/repo.js';
import { clearKinds, Machines } from './machines.js';

const [OLD, MIDDLE, NEW] = ['v1.30.3+rke2r1', 'v1.31.4+rke2r1', 'v1.32.3+rke2r1'];
const CLUSTERS = '/apis/provisioning.cattle.io/v1/namespaces/fleet-default/clusters';
const CONTROL_PLANES = '/apis/rke.cattle.io/v1/namespaces/fleet-default/rkecontrolplanes';

const clusterFile = (version: string) => `apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata: {name: prod, namespace: fleet-default}
spec: {kubernetesVersion: ${version}, rkeConfig: {upgradeStrategy: {controlPlaneConcurrency: "1"}}}
`;

describeWithApiServer('the Rancher driver', () => {
  let api: ApiServer;
  beforeAll(async () => {
    api = await startApiServer();
    await installCrds(api, 'rancher');
    await installCrds(api, 'cluster-api', 'v1beta1');
  }, SERVER_TIMEOUT_MS);
  afterAll(() => api.close());

  /** Rancher's stand-in, after its planner: a snapshot if one is asked for, servers, workers, and then `appliedSpec`. */
  async function run(snapshotEnds: string, movesNodes: boolean) {
    const machines = new Machines(api, 'fleet-default', 'cluster.x-k8s.io/v1beta1');
    await clearKinds(
      api,
      CLUSTERS,
      CONTROL_PLANES,
      machines.path,
      '/apis/coordination.k8s.io/v1/namespaces/fleet-default/leases',
    );
    const required = { clusterName: 'prod', managementClusterName: 'c-prod' };
    await api.apply(clusterFile(OLD), {
      apiVersion: 'rke.cattle.io/v1',
      kind: 'RKEControlPlane',
      metadata: { name: 'prod', namespace: 'fleet-default' },
      spec: required,
    });
    const groups = (version: string) => [
      {
        name: 'cp',
        labels: { 'rke.cattle.io/control-plane-role': 'true', 'rke.cattle.io/etcd-role': 'true' },
        replicas: 1,
        version,
      },
      { name: 'worker', labels: { 'rke.cattle.io/worker-role': 'true' }, replicas: 1, version },
    ];
    await machines.settle(groups(OLD));
    const report = (status: object) =>
      api.patch(`${CONTROL_PLANES}/prod/status`, { status: { observedGeneration: 1, ...status } });
    const controller = runController(async () => {
      const { kubernetesVersion, rkeConfig } = (await api.get(`${CLUSTERS}/prod`)).spec;
      if (rkeConfig.etcdSnapshotCreate && !machines.made.includes('snapshot')) {
        machines.made.push('snapshot');
        await report({ etcdSnapshotCreate: rkeConfig.etcdSnapshotCreate, etcdSnapshotCreatePhase: snapshotEnds });
      }
      for (const group of movesNodes ? groups(kubernetesVersion) : []) if (!(await machines.reconcile(group))) return;
      await report({
        appliedSpec: { ...required, kubernetesVersion },
        conditions: [{ type: 'Ready', status: 'True' }],
      });
    });
    const { dir } = makeRepo({
      'prod.yaml': clusterFile(`[[${OLD}=>${NEW}]]`),
      [CONFIG]: `defaults: {rollout: drive, via: [${MIDDLE}], nodeTimeout: 4s}`,
    });
    const kubeconfig = await accountFrom(api, 'drive', 'drive-controllers');
    const result = await during(controller, skewline(dir, 'apply', '--base', 'HEAD~1', '--kubeconfig', kubeconfig));
    return { ...result, made: machines.made, version: (await api.get(`${CLUSTERS}/prod`)).spec.kubernetesVersion };
  }

  test('after a snapshot, every hop moves every pool', async () => {
    const { errors, made } = await run('Finished', true);
    expect([errors, made]).toEqual([
      [],
      ['snapshot', `cp ${MIDDLE}`, `worker ${MIDDLE}`, `cp ${NEW}`, `worker ${NEW}`],
    ]);
  });

  test('a snapshot that fails leaves the version alone', async () => {
    expect(await run('Failed', true)).toMatchObject({ errors: ['rollout-stopped'], version: OLD });
  });

  test("Rancher's word is no proof", async () => {
    expect(await run('Finished', false)).toMatchObject({ errors: ['not-upgraded'], version: MIDDLE });
  });
});
