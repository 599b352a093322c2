// A real etcd and kube-apiserver on loopback, with RBAC and an audit log.
import crypto from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { apiClient } from './api-client.js';
import { type Daemon, freePort, startDaemon, waitFor } from './daemon.js';
import { kubernetesProgram, program } from './programs.js';

export interface ApiServerOptions {
  /** A release that conda-forge has, such as v1.33.4. Default: the kube-apiserver that findProgram gives. */
  version?: string;
  /** Runs kube-controller-manager with these controllers, such as ['disruption', 'replicaset']. */
  controllers?: string[];
  /** More flags for kube-apiserver. */
  flags?: string[];
}
export type ApiServer = Awaited<ReturnType<typeof startApiServer>>;

/** For beforeAll and for tests that restart the server: a loaded machine is slow. */
export const SERVER_TIMEOUT_MS = 240_000;

export async function startApiServer(options: ApiServerOptions = {}) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'skewline-api-'));
  const file = (name: string, content?: string) => {
    if (content !== undefined) fs.writeFileSync(path.join(dir, name), content);
    return path.join(dir, name);
  };
  const [port, etcdPort, peerPort] = [await freePort(), await freePort(), await freePort()];
  const url = `https://127.0.0.1:${port}`;
  const [token, setUpToken] = [crypto.randomUUID(), crypto.randomUUID()];
  const certificateAuthority = () => fs.readFileSync(file('apiserver.crt'));
  const client = apiClient(url, setUpToken, certificateAuthority);

  const [etcdUrl, peerUrl] = [`http://127.0.0.1:${etcdPort}`, `http://127.0.0.1:${peerPort}`];
  const etcdFlags = [
    `--data-dir=${file('etcd')}`,
    `--listen-client-urls=${etcdUrl}`,
    `--advertise-client-urls=${etcdUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
    '--unsafe-no-fsync',
  ];
  const { privateKey } = crypto.generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const signingKey = file('sa.key', privateKey.export({ type: 'sec1', format: 'pem' }).toString());
  const auditPolicy = {
    apiVersion: 'audit.k8s.io/v1',
    kind: 'Policy',
    omitStages: ['RequestReceived'],
    rules: [{ level: 'None', users: ['set-up', 'system:apiserver'] }, { level: 'Metadata' }],
  };
  const flags = [
    `--etcd-servers=${etcdUrl}`,
    `--secure-port=${port}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    '--endpoint-reconciler-type=none',
    `--cert-dir=${dir}`,
    `--token-auth-file=${file('tokens.csv', `${token},admin,1,system:masters\n${setUpToken},set-up,2,system:masters\n`)}`,
    '--authorization-mode=RBAC',
    `--service-account-issuer=${url}`,
    `--service-account-key-file=${signingKey}`,
    `--service-account-signing-key-file=${signingKey}`,
    '--service-cluster-ip-range=10.96.0.0/24',
    // Both wait for controllers that do not run here.
    '--disable-admission-plugins=ServiceAccount,TaintNodesByCondition',
    `--audit-policy-file=${file('audit.json', JSON.stringify(auditPolicy))}`,
    `--audit-log-path=${file('audit.log', '')}`,
    ...(options.flags ?? []),
  ];

  /** Writes a kubeconfig whose one context is `test`, and gives its path. */
  function writeKubeconfig(name: string, user: object): string {
    const cluster = { server: url, 'certificate-authority-data': certificateAuthority().toString('base64') };
    const config = {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'test',
      contexts: [{ name: 'test', context: { cluster: 'test', user: name } }],
      clusters: [{ name: 'test', cluster }],
      users: [{ name, user }],
    };
    return file(`${name}.kubeconfig`, JSON.stringify(config));
  }

  const daemons = [startDaemon(program('etcd'), etcdFlags, file('etcd.log'))];
  let server: Daemon | undefined;
  let version = options.version;

  /** Takes the API server away, as a crash would. etcd keeps its data. */
  async function stop(): Promise<void> {
    await server?.stop();
    server = undefined;
    client.dropConnections();
  }

  /** Stops the server if it runs, and starts it on the same port, as another release if one is named. */
  async function restart(asVersion = version): Promise<void> {
    version = asVersion;
    const binary = version ? kubernetesProgram('kube-apiserver', version) : program('kube-apiserver');
    if (!binary) throw new Error(`kube-apiserver ${version} could not be installed`);
    await stop();
    const started = (server = startDaemon(binary, flags, file('apiserver.log')));
    const answers = async (probe: string) => (await client.send('GET', probe).catch(() => undefined))?.status === 200;
    await waitFor('the API server', async () => {
      for (const daemon of [started, ...daemons]) daemon.assertRunning();
      return (await answers('/readyz')) && answers('/api/v1/namespaces/default');
    });
  }

  async function close(): Promise<void> {
    await Promise.all([stop(), ...daemons.map((daemon) => daemon.stop())]);
    fs.rmSync(dir, { recursive: true, force: true });
  }

  /** A kubeconfig for a ServiceAccount that exists. */
  async function kubeconfigFor(namespace: string, name: string): Promise<string> {
    const account = `/api/v1/namespaces/${namespace}/serviceaccounts/${name}`;
    const { status } = await client.post(`${account}/token`, { spec: { expirationSeconds: 86_400 } });
    return writeKubeconfig(name, { token: status.token });
  }

  /** A kubeconfig for a new user who has only these RBAC rules. */
  async function addUser(name: string, rules: object[]): Promise<string> {
    const apiGroup = 'rbac.authorization.k8s.io';
    const apiVersion = `${apiGroup}/v1`;
    const subjects = [{ kind: 'ServiceAccount', namespace: 'default', name }];
    await client.apply(
      { apiVersion, kind: 'ClusterRole', metadata: { name }, rules },
      {
        apiVersion,
        kind: 'ClusterRoleBinding',
        metadata: { name },
        subjects,
        roleRef: { apiGroup, kind: 'ClusterRole', name },
      },
      { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name } },
    );
    return kubeconfigFor('default', name);
  }

  /** What was asked through any kubeconfig so far. The helpers' own calls are left out. */
  function requests(): { user: string; verb: string; uri: string; status: number }[] {
    const lines = fs.readFileSync(file('audit.log'), 'utf8').split('\n').slice(0, -1);
    return lines
      .map((line) => JSON.parse(line))
      .map((e) => ({ user: e.user.username, verb: e.verb, uri: e.requestURI, status: e.responseStatus?.code }));
  }

  await restart().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  if (options.controllers) {
    const managerFlags = [
      `--kubeconfig=${writeKubeconfig('controllers', { token: setUpToken })}`,
      `--controllers=${options.controllers.join(',')}`,
      '--leader-elect=false',
      '--secure-port=0',
    ];
    daemons.push(startDaemon(program('kube-controller-manager'), managerFlags, file('controllers.log')));
  }
  const kubeconfig = writeKubeconfig('admin', { token });
  return {
    ...client,
    url,
    dir,
    token,
    kubeconfig,
    writeKubeconfig,
    kubeconfigFor,
    addUser,
    requests,
    stop,
    restart,
    close,
  };
}
