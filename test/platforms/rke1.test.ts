import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fs from 'node:fs';
import { type ApiServer, SERVER_TIMEOUT_MS, startApiServer } from '../support/api-server.js';
import { reportCommand, resetCluster } from '../support/commanded.js';
import { describeWithApiServer } from '../support/needs.js';
import { addNodes } from '../support/nodes.js';
import { DIST, start } from '../support/process.js';
import { CONFIG, makeRepo, tempFolder, writeFiles } from '../support/repo.js';

const [OLD, MIDDLE, NEW] = ['v1.22.17-rancher1-2', 'v1.23.16-rancher2-3', 'v1.24.16-rancher1-1'];
const STATE = (version: string) =>
  `{"currentState":{"rkeConfig":{"kubernetesVersion":"${version}","nodes":[{"address":"cp1"}]},"key":"PRIVATE"}}`;

describeWithApiServer('the RKE1 driver', () => {
  let api: ApiServer;
  beforeAll(async () => void (api = await startApiServer()), SERVER_TIMEOUT_MS);
  afterAll(() => api.close());

  /** The stand-in prints what the real rke does, and keeps its state beside its config as that does. */
  async function run({ tool = 'v1.4.8', hasState = true, upEnds = 'true' }) {
    await resetCluster(api);
    await addNodes(api, [
      { name: 'cp1', version: 'v1.22.17', roles: ['controlplane', 'etcd'] },
      { name: 'w1', version: 'v1.22.17', roles: ['worker'] },
    ]);
    const home = tempFolder();
    const rke = `#!/bin/sh
case $1 in
  --version) exec echo "rke version ${tool}" ;;
  config) exec printf '%s\\n' ${NEW} ${MIDDLE} ;;
  etcd) exec echo snapshot >>${home}/calls ;;
esac
version=$(sed -n 's/^kubernetes_version: //p' "$3")
echo "up $version" >>${home}/calls
echo '${STATE("'$version'")}' >"\${3%.yml}.rkestate"
${upEnds} || exit 1
for node in cp1 w1; do ${reportCommand(api, '$node', '${version%%-*}')}; done
`;
    writeFiles(home, { rke, calls: '.\n', 'prod.rkestate': hasState ? STATE(OLD) : '' });
    const { dir } = makeRepo({
      'cluster.yml': `kubernetes_version: [[${OLD}=>${NEW}]]\nnodes:\n  - {address: w1, role: [worker]}\n  - {address: cp1, role: [etcd, controlplane]}\n`,
      [CONFIG]: `defaults: {rollout: drive, via: [${MIDDLE}], stateFile: ${home}/prod.rkestate}`,
    });
    const args = [`${DIST}/cli.js`, 'apply', '--base', 'HEAD~1', '--kubeconfig', api.kubeconfig];
    const { status, stdout, stderr } = await start(process.execPath, args, dir, { PATH: `${home}:${process.env.PATH}` })
      .ended;
    expect(stdout + stderr).not.toContain('PRIVATE');
    const read = (name: string) => fs.readFileSync(`${home}/${name}`, { encoding: 'utf8', flag: 'a+' }).trim();
    return { status, stdout, calls: read('calls').split('\n').slice(1), state: read('prod.rkestate') };
  }

  test('takes a snapshot, runs rke up once a hop, and keeps the rewritten state', async () => {
    expect(await run({})).toMatchObject({
      status: 0,
      calls: ['snapshot', `up ${MIDDLE}`, `up ${NEW}`],
      state: STATE(NEW),
    });
  });

  test('keeps the state after a failure too', async () => {
    expect(await run({ upEnds: 'false' })).toMatchObject({
      status: 1,
      calls: ['snapshot', `up ${MIDDLE}`],
      state: STATE(MIDDLE),
    });
  });

  test('does not start without the state file', async () => {
    expect(await run({ hasState: false })).toMatchObject({
      status: 1,
      calls: [],
      stdout: expect.stringContaining('error cannot-drive'),
    });
  });

  test('does not start with an rke that rejects its own PodSecurity default', async () => {
    expect(await run({ tool: 'v1.4.4' })).toMatchObject({
      status: 1,
      calls: [],
      stdout: expect.stringContaining('fills in pod_security_configuration'),
    });
  });
});
