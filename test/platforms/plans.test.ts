import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type ApiServer, SERVER_TIMEOUT_MS, startApiServer } from '../support/api-server.js';
import { resetCluster, writesSince } from '../support/commanded.js';
import { during } from '../support/controller.js';
import { installCrds } from '../support/crds.js';
import { startProxy } from '../support/flaky-proxy.js';
import { describeWithApiServer } from '../support/needs.js';
import { addNodes, setNode } from '../support/nodes.js';
import { accountFrom } from '../support/rbac.js';
import { CONFIG, makeRepo, skewline } from '../support/repo.js';
import { JOBS, PLANS, plansFile, runPlansController, type Behaviour } from './plans-controller.js';

const [OLD, MIDDLE, NEW] = ['v1.30.3+rke2r1', 'v1.31.4+rke2r1', 'v1.32.3+rke2r1'];

describeWithApiServer('the driver for Plans', () => {
  let api: ApiServer;
  let kubeconfig: string;
  beforeAll(async () => {
    api = await startApiServer();
    await installCrds(api, 'system-upgrade');
    kubeconfig = await accountFrom(api, 'drive', 'drive-controllers');
  }, SERVER_TIMEOUT_MS);
  afterAll(() => api.close());

  async function cluster(to: string, config = '') {
    await resetCluster(api);
    for (const collection of [PLANS, JOBS]) await api.send('DELETE', collection, { propagationPolicy: 'Background' });
    await addNodes(
      api,
      ['cp1', 'cp2', 'cp3', 'w1', 'w2'].map((name) => ({
        name,
        version: OLD,
        roles: name.startsWith('cp') ? ['control-plane', 'etcd'] : [],
      })),
    );
    await api.apply(plansFile(OLD));
    const { dir } = makeRepo({ 'plans.yaml': plansFile(`[[${OLD}=>${to}]]`), [CONFIG]: config });
    const moves: string[] = [];
    const apply = (behaviour?: Behaviour, credentials = kubeconfig) =>
      during(
        runPlansController(api, moves, behaviour),
        skewline(dir, 'apply', '--base', 'HEAD~1', '--kubeconfig', credentials),
      );
    return {
      dir,
      apply,
      moved: () => moves.filter((move) => !move.includes('v1.30')).map((move) => move.slice(0, -9)),
    };
  }

  test('in a chain, agents skip a minor, and a node that is disabled is held', async () => {
    const { apply, moved } = await cluster(NEW, `defaults: {rollout: drive, via: [${MIDDLE}]}`);
    await api.patch('/api/v1/nodes/w2', { metadata: { labels: { 'plan.upgrade.cattle.io/agent': 'disabled' } } });
    const { errors, cluster: report } = await apply();
    expect([errors, report.result, report.held]).toEqual([[], 'upgraded', [expect.stringContaining('disabled')]]);
    expect(moved()).toEqual(['cp1 v1.31', 'cp2 v1.31', 'cp3 v1.31', 'cp1 v1.32', 'cp2 v1.32', 'cp3 v1.32', 'w1 v1.32']);
  });

  test('Complete is no proof: the agent Plan is not written while a server is behind', async () => {
    const { apply } = await cluster(MIDDLE, 'defaults: {nodeTimeout: 3s}');
    const { errors, said } = await apply((node) => (node === 'cp2' ? 'does nothing' : 'works'));
    expect([errors, said]).toEqual([['not-upgraded'], expect.stringContaining(`cp2 is at ${OLD}`)]);
    expect((await api.get(`${PLANS}/server`)).status.conditions[0].status).toBe('True');
    expect((await api.get(`${PLANS}/agent`)).spec.version).toBe(OLD);
  });

  test("a failed Job ends the run with its log's tail, and a rerun deletes it first", async () => {
    const { apply, moved } = await cluster(MIDDLE);
    const proxy = await startProxy(api, ({ url = '' }, response) => {
      if (url.includes('/pods?labelSelector=job-name'))
        return !!response.setHeader('content-type', 'application/json').end('{"items":[{"metadata":{"name":"p"}}]}');
      return url.includes('/log?container=upgrade') && !!response.end('no space left on device\n');
    });
    let armed = false;
    const failing: Behaviour = (node) => (armed && node === 'w1' ? 'fails' : ((armed ||= moved().length > 0), 'works'));
    const { errors, said } = await apply(failing, proxy.kubeconfig).finally(proxy.close);
    expect([errors, said]).toEqual([
      ['not-upgraded'],
      expect.stringMatching(/failed on w1 .*\nno space left on device/),
    ]);
    expect((await apply()).cluster.result).toBe('upgraded');
  });

  test('a Plan that Flux has labelled is watched, and driving it is refused', async () => {
    const { dir } = await cluster(MIDDLE);
    await api.patch(`${PLANS}/server`, { metadata: { labels: { 'kustomize.toolkit.fluxcd.io/name': 'apps' } } });
    const mark = api.requests().length;
    const watched = await skewline(dir, 'apply', '--timeout', '1s', '--kubeconfig', kubeconfig);
    expect([watched.cluster.rollout, watched.errors, writesSince(api, mark)]).toEqual(['watch', ['not-upgraded'], []]);
    const driven = makeRepo({ 'plans.yaml': plansFile(MIDDLE), [CONFIG]: 'defaults: {rollout: drive}' });
    expect((await skewline(driven.dir, 'apply', '--kubeconfig', kubeconfig)).errors).toEqual(['owned-elsewhere']);
  });

  test('an etcd-only server that the agent selector catches stops the rollout', async () => {
    const { dir } = await cluster(MIDDLE);
    await addNodes(api, [{ name: 'etcd1', version: OLD, roles: ['etcd'] }]);
    await setNode(api, 'etcd1', { ready: true });
    expect((await skewline(dir, 'apply', '--kubeconfig', kubeconfig)).errors).toContain('order-unsafe');
  });
});
