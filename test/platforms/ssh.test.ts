// The SSH drivers over real sshd processes and a real API server. The programs on the nodes are stand-ins.
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { apply } from '../../src/commands/apply.js';
import { localProcesses } from '../../src/exec/processes.js';
import { systemClock } from '../../src/model/clock.js';
import { type ApiServer, SERVER_TIMEOUT_MS, startApiServer } from '../support/api-server.js';
import { reportCommand, resetCluster } from '../support/commanded.js';
import { waitFor } from '../support/daemon.js';
import { addNodes } from '../support/nodes.js';
import { CONFIG, kubeadmFile, makeRepo, writeFiles, type Files } from '../support/repo.js';
import { createSshHosts, describeWithSshd, type SshHost, type SshHosts } from '../support/sshd.js';

describeWithSshd(['etcd', 'kube-apiserver'], 'SSH drivers', () => {
  let api: ApiServer;
  let hosts: SshHosts;
  beforeAll(async () => void (api = await startApiServer()), SERVER_TIMEOUT_MS);
  afterEach(() => hosts.stop());
  afterAll(() => api.close());

  const events = () =>
    fs.readFileSync(`${hosts.dir}/events`, { encoding: 'utf8', flag: 'a+' }).split('\n').filter(Boolean);
  const record = (what: string) => `echo "$(hostname) ${what}" >>${hosts.dir}/events`;

  async function run(files: Files, ssh = { keyFile: hosts.keyFile, knownHostsFile: hosts.knownHostsFile }) {
    const options = {
      dir: makeRepo(files).dir,
      base: 'HEAD~1',
      clusters: [],
      failOn: 'error' as const,
      kubeconfig: api.kubeconfig,
      ssh,
    };
    const observer = { log: () => undefined, progress: () => undefined };
    const report = await apply(options, {
      clock: systemClock,
      processes: localProcesses,
      observer,
      signal: new AbortController().signal,
    });
    return {
      ...report,
      errors: report.findings
        .filter(({ severity }) => severity === 'error')
        .map(({ rule, message }) => `${rule}: ${message}`),
    };
  }

  async function startNodes(names: string[], version: string): Promise<SshHost[]> {
    hosts = createSshHosts();
    await resetCluster(api);
    await addNodes(
      api,
      names.map((name) => ({ name, version, roles: name.startsWith('server') ? ['control-plane', 'etcd'] : [] })),
    );
    return Promise.all(names.map((name) => hosts.start(name)));
  }

  const distroProgram = (name: string, version: string) =>
    `#!/bin/sh\ncase $1 in --version) echo "${name} version ${version} (abc)" ;; etcd-snapshot) ${record('snapshot')} ;; esac\n`;

  async function distroCluster(program: 'rke2' | 'k3s', names: string[], from: string, to: string) {
    const nodes = await startNodes(names, from);
    for (const host of nodes) {
      const service = host.name.startsWith('server')
        ? { rke2: 'rke2-server', k3s: 'k3s' }[program]
        : `${program}-agent`;
      host.write(`/usr/local/bin/${program}`, distroProgram(program, from), 0o755);
      host.write(`/etc/systemd/system/${service}.service`, `ExecStart=/usr/local/bin/${program} --node-label a=b\n`);
      const restart = `${record('restart $2')}; while [ -e ${hosts.dir}/hold ]; do sleep 0.1; done; ${reportCommand(api, host.name, `$(${program} --version | cut -d' ' -f3)`)}`;
      host.write(
        '/usr/local/bin/systemctl',
        `#!/bin/sh\ncase $1 in is-*) [ "$3" = ${service} ] ;; show) cat /etc/systemd/system/$4.service ;; restart) ${restart} ;; esac\n`,
        0o755,
      );
    }
    const release = path.join(hosts.dir, 'mirror', to);
    writeFiles(release, { [`bin/${program}`]: distroProgram(program, to) });
    const architecture = process.arch === 'arm64' ? 'arm64' : 'amd64';
    const artifact =
      program === 'rke2' ? `rke2.linux-${architecture}.tar.gz` : architecture === 'amd64' ? 'k3s' : 'k3s-arm64';
    execFileSync(
      ...((program === 'rke2' ? ['tar', ['-czf', artifact, 'bin']] : ['cp', ['bin/k3s', artifact]]) as [
        string,
        string[],
      ]),
      { cwd: release },
    );
    const sums = path.join(release, `sha256sum-${architecture}.txt`);
    fs.writeFileSync(
      sums,
      `${createHash('sha256')
        .update(fs.readFileSync(path.join(release, artifact)))
        .digest('hex')}  ${artifact}\n`,
    );

    const group = (prefix: string) =>
      nodes
        .filter(({ name }) => name.startsWith(prefix))
        .map(({ name, port }) => `${name} ansible_host=127.0.0.1 ansible_port=${port}`)
        .join('\n');
    const [servers, agents] = program === 'rke2' ? ['masters', 'workers'] : ['server', 'agent'];
    const files = {
      'hosts.ini': `[${agents}]\n${group('agent')}\n[${servers}]\n${group('server')}\n[all:vars]\nansible_user=root\n${program}_version=[[${from}=>${to}]]\n`,
      [CONFIG]: `defaults: {mirror: ${hosts.dir}/mirror, nodeTimeout: 30s}`,
    };
    return { nodes, files, sums, artifact };
  }

  test('RKE2: with the inventory shuffled, no agent restarts before the last server', async () => {
    const { files } = await distroCluster(
      'rke2',
      ['agent-1', 'server-2', 'agent-0', 'server-0', 'server-1'],
      'v1.22.9+rke2r1',
      'v1.23.9+rke2r1',
    );
    const { errors, clusters } = await run(files);
    expect([errors, clusters[0]?.result]).toEqual([[], 'upgraded']);
    expect(events()).toEqual([
      'server-2 snapshot',
      ...['server-2', 'server-0', 'server-1'].map((name) => `${name} restart rke2-server`),
      ...['agent-1', 'agent-0'].map((name) => `${name} restart rke2-agent`),
    ]);
    expect(clusters[0]?.notes.join()).toContain('rke2 server --cluster-reset');
  });

  test("K3s: a dropped connection neither cuts a command off nor repeats it, and the unit's arguments stay", async () => {
    const { files, nodes } = await distroCluster('k3s', ['server-0', 'agent-0'], 'v1.31.4+k3s1', 'v1.32.3+k3s1');
    fs.writeFileSync(`${hosts.dir}/hold`, '');
    const running = run(files);
    await waitFor('the restart', () => events().includes('server-0 restart k3s'));
    expect(nodes[0]!.dropConnections()).toBeGreaterThan(0);
    fs.rmSync(`${hosts.dir}/hold`);
    expect((await running).errors).toEqual([]);
    expect(events()).toEqual(['server-0 snapshot', 'server-0 restart k3s', 'agent-0 restart k3s-agent']);
    expect(nodes[1]!.read('/etc/systemd/system/k3s-agent.service')).toContain('--node-label a=b');
  });

  test('a wrong checksum, an unknown host key and a host that is another Node each stop it before any cordon', async () => {
    const { files, nodes, sums, artifact } = await distroCluster(
      'k3s',
      ['server-0', 'agent-0'],
      'v1.31.4+k3s1',
      'v1.32.3+k3s1',
    );
    const mark = api.requests().length;
    fs.writeFileSync(sums, `${'0'.repeat(64)}  ${artifact}\n`);
    expect((await run(files)).errors).toEqual([expect.stringContaining('The checksum of')]);
    expect((await run(files, { keyFile: hosts.keyFile, knownHostsFile: '/dev/null' })).errors[0]).toMatch(
      /^unreachable: .*Host key verification failed/,
    );
    const swapped = files['hosts.ini'].replace(`port=${nodes[1]!.port}`, `port=${nodes[0]!.port}`);
    expect((await run({ ...files, 'hosts.ini': swapped })).errors).toEqual([
      expect.stringMatching(/^wrong-cluster: .*is not the Node agent-0/),
    ]);
    expect(
      api
        .requests()
        .slice(mark)
        .filter(({ verb, uri }) => verb === 'patch' && uri.includes('/nodes/')),
    ).toEqual([]);
  });

  test.each(['apt', 'dnf'])(
    "kubeadm with %s: switches the minor's repository, and keeps the packages held",
    async (manager) => {
      const [host] = (await startNodes(['agent-0'], 'v1.33.4')) as [SshHost];
      await addNodes(api, [{ name: 'server-0', version: 'v1.34.3', roles: ['control-plane'] }]);
      await api.patch('/api/v1/nodes/agent-0/status', {
        status: { addresses: [{ type: 'InternalIP', address: '127.0.0.1' }] },
      });
      const sources =
        manager === 'apt' ? '/etc/apt/sources.list.d/kubernetes.list' : '/etc/yum.repos.d/kubernetes.repo';
      host.write(sources, `${manager === 'apt' ? 'deb ' : 'baseurl='}https://pkgs.k8s.io/core:/stable:/v1.33/\n`);
      const script = (name: string, body: string) =>
        host.write(`/usr/local/bin/${name}`, `#!/bin/sh\n${body}\n`, 0o755);
      const install = `case "$*" in *install*kubeadm*) echo v1.34.3 >/opt/kubeadm ;; *install*kubelet*) echo v1.34.3 >/opt/kubelet ;; *) exit 0 ;; esac`;
      script(manager === 'apt' ? 'apt-get' : 'dnf', `${install}; ${record('$*')}`);
      script('rpm', `exit ${Number(manager === 'apt')}`);
      script('apt-mark', record('$*'));
      script('kubeadm', `[ "$1" = version ] && exec cat /opt/kubeadm; ${record('kubeadm $*')}`);
      script('kubelet', 'cat /opt/kubelet');
      script('systemctl', `[ "$1" != restart ] || ${reportCommand(api, 'agent-0', '$(kubelet)')}`);
      const { errors } = await run({
        'kubeadm.yaml': kubeadmFile('[[v1.33.4=>v1.34.3]]'),
        [CONFIG]: `defaults: {ssh: {user: root, port: ${host.port}}}`,
      });
      expect(errors).toEqual([]);
      expect(host.read(sources)).toContain('stable:/v1.34/');
      const order =
        manager === 'apt'
          ? /kubeadm=1.34.3-\*[^]*upgrade node[^]*kubelet=1.34.3-\*[^]* hold kubeadm kubelet kubectl$/
          : /--disableexcludes.* kubeadm-1.34.3[^]*upgrade node[^]*kubelet-1.34.3/;
      expect(events().join('\n')).toMatch(order);
    },
  );
});
