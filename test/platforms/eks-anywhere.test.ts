import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fs from 'node:fs';
import { parseAllDocuments } from 'yaml';
import { type ApiServer, SERVER_TIMEOUT_MS, startApiServer } from '../support/api-server.js';
import { during, runController } from '../support/controller.js';
import { installCrds, installDefinitions, openCrd } from '../support/crds.js';
import { describeWithApiServer } from '../support/needs.js';
import { DIST, start } from '../support/process.js';
import { accountFrom } from '../support/rbac.js';
import { CONFIG, makeRepo, skewline, tempFolder, writeFiles } from '../support/repo.js';
import { clearKinds, Machines } from './machines.js';

const GROUP = 'anywhere.eks.amazonaws.com';
const CLUSTERS = `/apis/${GROUP}/v1alpha1/namespaces/default/clusters`;
const BUNDLES: Record<string, string[]> = {
  'v0.15.4': ['v1.22.6', 'v1.23.5', 'v1.24.2'],
  'v0.15.5': ['v1.22.10', 'v1.23.7', 'v1.24.3'],
};

const clusterFile = (minor: string, release: string, manager = 'mgmt') => `apiVersion: ${GROUP}/v1alpha1
kind: Cluster
metadata: {name: prod, namespace: default}
spec:
  kubernetesVersion: "${minor}"
  eksaVersion: ${release}
  managementCluster: {name: ${manager}}
  controlPlaneConfiguration: {count: 1}
  workerNodeGroupConfigurations: [{name: md-0, count: 2}]
`;

describeWithApiServer('the EKS Anywhere driver', () => {
  let api: ApiServer;
  let kubeconfig: string;
  beforeAll(async () => {
    api = await startApiServer();
    await installCrds(api, 'eks-anywhere');
    await installCrds(api, 'cluster-api', 'v1beta1');
    await installDefinitions(api, [
      openCrd(GROUP, 'EKSARelease', ['v1alpha1']),
      openCrd(GROUP, 'Bundles', ['v1alpha1'], 'bundles'),
    ]);
    kubeconfig = await accountFrom(api, 'drive', 'drive-controllers');
  }, SERVER_TIMEOUT_MS);
  afterAll(() => api.close());

  /** The controller's stand-in: the control plane, then the workers, then a status that says all is well. */
  async function setUp(file: string, { leavesControlPlane = false, showsBundles = true, config = '' } = {}) {
    const machines = new Machines(api, 'eksa-system', 'cluster.x-k8s.io/v1beta1');
    await clearKinds(api, CLUSTERS, machines.path, `/apis/${GROUP}/v1alpha1/namespaces/eksa-system/bundles`);
    for (const [release, versions] of showsBundles ? Object.entries(BUNDLES) : []) {
      const name = `eksa-${release.replaceAll('.', '-')}`;
      const common = { apiVersion: `${GROUP}/v1alpha1`, metadata: { name, namespace: 'eksa-system' } };
      await api.apply(
        { ...common, kind: 'EKSARelease', spec: { bundlesRef: common.metadata } },
        {
          ...common,
          kind: 'Bundles',
          spec: { versionsBundles: versions.map((kubeVersion) => ({ eksD: { kubeVersion } })) },
        },
      );
    }
    await api.apply(file.replace(/\[\[(.*?)=>.*?\]\]/g, '$1'));
    const reconcile = async (skipsControlPlane: boolean) => {
      const { spec, metadata } = await api.get(`${CLUSTERS}/prod`);
      const core = BUNDLES[spec.eksaVersion]!.find((version) => version.startsWith(`v${spec.kubernetesVersion}.`))!;
      const versions = { version: `${core}-eks-1-22-9`, kubelet: `${core}-eks-7dc61e8` };
      const servers = { name: 'cp', labels: { 'cluster.x-k8s.io/control-plane': '' }, replicas: 1, ...versions };
      const workers = {
        name: 'md-0',
        labels: { 'cluster.x-k8s.io/deployment-name': 'prod-md-0' },
        replicas: 2,
        ...versions,
      };
      const done = (skipsControlPlane || (await machines.reconcile(servers))) && (await machines.reconcile(workers));
      const conditions = [
        { type: 'Ready', status: done ? 'True' : 'False', lastTransitionTime: '2026-01-01T00:00:00Z' },
      ];
      await api.patch(`${CLUSTERS}/prod/status`, { status: { observedGeneration: metadata.generation, conditions } });
      return done;
    };
    while (!(await reconcile(false)));
    machines.made.length = 0;
    const { dir } = makeRepo({ 'prod.yaml': file, [CONFIG]: `defaults: {nodeTimeout: 4s, ${config}}` });
    const controller = () => runController(async () => void (await reconcile(leavesControlPlane)));
    return {
      dir,
      controller,
      apply: () => during(controller(), skewline(dir, 'apply', '--base', 'HEAD~1', '--kubeconfig', kubeconfig)),
      made: () => machines.made.map((each) => each.replace(/-eks.*/, '')),
    };
  }

  test('a new release alone rolls every pool', async () => {
    const { apply, made } = await setUp(clusterFile('1.22', '[[v0.15.4=>v0.15.5]]'));
    expect([(await apply()).cluster.result, made()]).toEqual([
      'upgraded',
      ['cp v1.22.10', 'md-0 v1.22.10', 'md-0 v1.22.10'],
    ]);
  });

  test.each([
    [true, "cp-1 runs v1.22.6-eks-7dc61e8, and the release's bundle has v1.22.10"],
    [false, 'cp-1 runs v1.22.6-eks-7dc61e8 beside md-0'],
  ])(
    'a control plane that is left on its patch is not-upgraded, whatever the conditions say (bundle visible: %s)',
    async (showsBundles, text) => {
      const { apply } = await setUp(clusterFile('1.22', '[[v0.15.4=>v0.15.5]]'), {
        leavesControlPlane: true,
        showsBundles,
      });
      for (const { errors, said } of [await apply(), await apply()])
        expect([errors, said]).toEqual([['not-upgraded'], expect.stringContaining(text)]);
      expect((await api.get(`${CLUSTERS}/prod`)).status.conditions[0].status).toBe('True');
    },
  );

  test('a chain moves every pool one minor at a time', async () => {
    const { apply, made } = await setUp(clusterFile('[[1.22=>1.24]]', 'v0.15.5'), {
      config: 'rollout: drive, via: auto',
    });
    expect([(await apply()).errors, [...new Set(made())]]).toEqual([
      [],
      ['cp v1.23.7', 'md-0 v1.23.7', 'cp v1.24.3', 'md-0 v1.24.3'],
    ]);
  });

  test('the release of a cluster that manages itself needs the command of that very release', async () => {
    const { dir, controller } = await setUp(clusterFile('1.22', '[[v0.15.4=>v0.15.5]]', 'prod'));
    const bin = tempFolder();
    const write = `curl -fsk --noproxy '*' -XPATCH -H 'Authorization: Bearer ${api.token}' -H 'Content-Type: application/merge-patch+json' -d '{"spec":{"eksaVersion":"v0.15.5"}}' ${api.url}${CLUSTERS}/prod`;
    const run = (version: string) => {
      writeFiles(bin, {
        eksctl: `#!/bin/sh\n[ "$2" = version ] && exec echo "Version: ${version}"\necho "$1 $2 $3 $4 $6" >${bin}/called; cp "$5" ${bin}/given; ${write}\n`,
      });
      return start(process.execPath, [`${DIST}/cli.js`, 'apply', '--kubeconfig', kubeconfig], dir, {
        PATH: `${bin}:${process.env.PATH}`,
      }).ended;
    };
    expect(await run('v0.15.4')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('error tool-incompatible'),
    });
    expect(await during(controller(), run('v0.15.5'))).toMatchObject({ status: 0 });
    expect(fs.readFileSync(`${bin}/called`, 'utf8')).toBe('anywhere upgrade cluster -f --kubeconfig\n');
    expect(parseAllDocuments(fs.readFileSync(`${bin}/given`, 'utf8'))[0]!.toJS().spec).toMatchObject({
      kubernetesVersion: '1.22',
      eksaVersion: 'v0.15.5',
    });
  });
});
