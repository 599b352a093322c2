import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fs from 'node:fs';
import path from 'node:path';
import { type ApiServer, SERVER_TIMEOUT_MS, startApiServer } from '../support/api-server.js';
import { describeWithApiServer } from '../support/needs.js';
import { NEW, OLD, reportCommand, resetCluster } from '../support/commanded.js';
import { addNodes } from '../support/nodes.js';
import { CONFIG, makeRepo, skewline } from '../support/repo.js';

describeWithApiServer('a fleet of two real API servers', () => {
  let servers: ApiServer[];
  let kubeconfig: string;
  const NAMES = ['prod', 'staging'];
  beforeAll(async () => {
    servers = await Promise.all(NAMES.map(() => startApiServer()));
    const configs = servers.map((server) => JSON.parse(fs.readFileSync(server.kubeconfig, 'utf8')));
    const named = (key: string) => configs.map((config, index) => ({ ...config[key][0], name: NAMES[index] }));
    const contexts = NAMES.map((name) => ({ name, context: { cluster: name, user: name } }));
    kubeconfig = path.join(servers[0]!.dir, 'fleet');
    fs.writeFileSync(
      kubeconfig,
      JSON.stringify({ 'current-context': 'prod', contexts, clusters: named('clusters'), users: named('users') }),
    );
  }, SERVER_TIMEOUT_MS);
  afterAll(() => Promise.all(servers.map((server) => server.close())));

  async function fleet(extra: Record<string, object> = {}) {
    const clusters = [];
    for (const [index, name] of NAMES.entries()) {
      await resetCluster(servers[index]!);
      await addNodes(servers[index]!, [{ name: 'cp1', version: OLD, roles: ['control-plane'] }]);
      const node = `echo ${name} >>order.log; ${reportCommand(servers[index]!, 'cp1', NEW)}`;
      clusters.push({
        name,
        context: name,
        version: { file: 'versions.yaml', key: name },
        commands: { node },
        nodeTimeout: '8s',
        after: index ? [] : ['staging'],
        ...extra[name],
      });
    }
    const { dir } = makeRepo({
      'versions.yaml': NAMES.map((name) => `${name}: [[${OLD}=>${NEW}]]\n`).join(''),
      [CONFIG]: JSON.stringify({ clusters }),
    });
    return {
      apply: (...args: string[]) => skewline(dir, 'apply', '--kubeconfig', kubeconfig, ...args),
      order: () =>
        fs.readFileSync(path.join(dir, 'order.log'), { encoding: 'utf8', flag: 'a+' }).split('\n').filter(Boolean),
    };
  }

  test('after orders the rollouts', async () => {
    const { apply, order } = await fleet();
    expect([(await apply('--base', 'HEAD~1')).status, order()]).toEqual([0, ['staging', 'prod']]);
  });

  test('a failure stops what depends on it', async () => {
    const { apply, order } = await fleet({ staging: { commands: { node: 'false' } } });
    const { status, report } = await apply('--base', 'HEAD~1');
    expect([status, report.clusters.map(({ result }: any) => result), order()]).toEqual([1, ['failed', 'skipped'], []]);
  });

  test('in a matrix, after is held against the live cluster', async () => {
    const { apply, order } = await fleet();
    expect([(await apply('--cluster', 'prod')).errors, order()]).toEqual([['drift'], []]);
    const jobs = await Promise.all(NAMES.map((name) => apply('--base', 'HEAD~1', '--cluster', name)));
    expect([jobs.map(({ status }) => status), order()]).toEqual([
      [0, 0],
      ['staging', 'prod'],
    ]);
  });

  test('each cluster needs a context of its own, and a manual run must name one', async () => {
    const { apply } = await fleet({ staging: { context: undefined } });
    expect(await apply('--cluster', 'all')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('staging has no context'),
    });
    expect(await apply()).toMatchObject({ status: 2, stderr: expect.stringContaining('several clusters') });
  });
});
