import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DriverContext, NodeDriver, NodeTask } from '../../../model/driver.js';
import type { Finding } from '../../../model/finding.js';
import { minorName } from '../../../model/version.js';
import { snapshotName, snapshotSource } from '../../shared/ssh/backup.js';
import type { Host, Variables } from '../../shared/ssh/host.js';
import { Hosts } from '../../shared/ssh/hosts.js';
import { installVariables } from '../../shared/ssh/installing.js';
import { artifactsFor, folderOnRunner, originOf, releaseTag } from './artifacts.js';
import { MEMBER_HEALTH, restoreInstructions, SNAPSHOT } from './etcd.js';
import { inspection, type Program } from './inspect.js';
import { EMPTY_STAGE, INSTALL_AND_RESTART, STAGE } from './install.js';

const INSTALLATION = ['init', 'service', 'binary', 'data', 'snapshots'];

export function createDriver(context: DriverContext): NodeDriver {
  const { change, log } = context;
  const program: Program = change.head.distribution === 'k3s' ? 'k3s' : 'rke2';
  const ownInstall = change.config.commands.install !== undefined;
  const origin = originOf(program, change.config.mirror, context.root);
  const hosts = new Hosts(context, inspection(program, { ownInstall, download: origin.kind === 'url' }));
  const staged = new Map<string, string>();
  const unprobed = new Set<string>();

  const installation = ({ facts }: Host): Variables => ({
    program,
    ...Object.fromEntries(INSTALLATION.map((name) => [name, facts.get(name) ?? ''])),
  });

  function variables(host: Host, task: NodeTask): Variables {
    const artifacts = artifactsFor(program, host.facts);
    return {
      ...installation(host),
      ...installVariables(change, task),
      release: releaseTag(task.to),
      minor: minorName(task.to),
      checksums: artifacts.checksums,
      artifact: artifacts.program ?? '',
      images: artifacts.images.join(' '),
      seconds: String(Math.ceil(change.config.nodeTimeoutMs / 1000)),
    };
  }

  async function upload(host: Host, { to }: NodeTask): Promise<void> {
    const { checksums, program: artifact, images } = artifactsFor(program, host.facts);
    const files = [...(artifact === undefined ? [] : [artifact]), ...images];
    for (const file of files.length > 0 ? [checksums, ...files] : []) {
      const path = join(folderOnRunner(origin, to), file);
      if (!existsSync(path))
        throw new Error(`${host.name} needs ${file} of ${releaseTag(to)}, and ${path} is missing.`);
      await host.upload(path, `${host.state}/release/${file}`);
    }
  }

  async function prepare(task: NodeTask): Promise<void> {
    if (ownInstall || staged.get(task.node.name) === task.to.text) return;
    const host = await hosts.open(task.node, task.member);
    const title = `the download of ${releaseTag(task.to)}`;
    if (origin.kind === 'runner') {
      await host.change(title, EMPTY_STAGE, {});
      await upload(host, task);
    }
    await host.change(title, (origin.kind === 'runner' ? '' : EMPTY_STAGE) + STAGE, {
      ...variables(host, task),
      origin: origin.kind,
      location: origin.location,
      shown_location: origin.location.replace(/\/\/[^/]*@/, '//'),
    });
    staged.set(task.node.name, task.to.text);
  }

  function missingMirror(): Finding[] {
    if (ownInstall || origin.kind !== 'runner' || existsSync(origin.location)) return [];
    const message = `The mirror ${origin.location} is no folder on this runner.`;
    const fix = 'Give a URL, a folder on the runner, or the absolute path of a folder on the nodes.';
    return [{ rule: 'cannot-drive', place: change.config.places.mirror, message, fix }];
  }

  return {
    kind: 'nodes',
    preflight: async (snapshot) => [...missingMirror(), ...(await hosts.preflight(snapshot))],

    async backUp(snapshot) {
      const node = snapshotSource(snapshot);
      const host = await hosts.open(node);
      const name = snapshotName(context);
      const member = node.runsEtcd ? 'yes' : '';
      const result = await host.change('the etcd snapshot', SNAPSHOT, { ...installation(host), name, member });
      return restoreInstructions(program, node.name, name, host.facts, result);
    },

    prepare,

    async upgradeNode(task) {
      await prepare(task);
      staged.delete(task.node.name);
      const host = await hosts.open(task.node, task.member);
      await host.change(`the upgrade to ${releaseTag(task.to)}`, INSTALL_AND_RESTART, variables(host, task));
    },

    awaitEarlierCommand: async ({ node, member }) => (await hosts.open(node, member)).awaitIdle(),

    async etcdMemberHealthy({ node, member }) {
      const host = await hosts.open(node, member);
      const health = (await host.ask(MEMBER_HEALTH, installation(host))).get('member');
      if (health === 'unknown' && !unprobed.has(node.name)) {
        unprobed.add(node.name);
        log(
          `${node.name}: etcd cannot be asked on this node (no metrics listener, or no curl or wget); going by its Node alone`,
        );
      }
      return health !== undefined;
    },
  };
}
