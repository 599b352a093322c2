// etcd 3.6 can fail to start on data last written by a release before 3.5.26.
import type { Change } from '../model/change.js';
import type { Cluster } from '../model/cluster.js';
import type { Finding } from '../model/finding.js';
import { isOlder, knownVersion, type Version } from '../model/version.js';

const FIRST_MINOR_WITH_36 = 34;

/** From the release notes: where 3.6 arrives within 1.33, and the first release of each minor with 3.5.26. */
const DISTRIBUTIONS = {
  rke2: { arrives: 'v1.33.11+rke2r1', stones: ['v1.32.11+rke2r3', 'v1.33.7+rke2r3'] },
  k3s: { arrives: 'v1.33.13+k3s2', stones: ['v1.32.11+k3s3', 'v1.33.7+k3s3'] },
};

function historyOf({ distribution }: Cluster): (typeof DISTRIBUTIONS)['rke2'] | undefined {
  return distribution === 'rke2' || distribution === 'k3s' ? DISTRIBUTIONS[distribution] : undefined;
}

function embedsEtcd({ pools }: Cluster): boolean {
  return pools.some(({ role, runsEtcd }) => role !== 'worker' && runsEtcd !== false);
}

function ships36(cluster: Cluster, version: Version): boolean {
  const history = historyOf(cluster);
  if (version.minor >= FIRST_MINOR_WITH_36) return true;
  return !!history && version.patch !== undefined && !isOlder(version, knownVersion(history.arrives));
}

const brings36 = (cluster: Cluster, from: Version, to: Version): boolean =>
  embedsEtcd(cluster) && !ships36(cluster, from) && ships36(cluster, to);

/** The release that this hop must pass first, spelled like its target. Only RKE2 and K3s have one. */
export function steppingStone(cluster: Cluster, from: Version, to: Version): Version | undefined {
  const stone = historyOf(cluster)
    ?.stones.map(knownVersion)
    .find(({ minor }) => minor === from.minor);
  if (!stone || !brings36(cluster, from, to) || !isOlder(from, stone)) return undefined;
  const text = to.text.includes('+') || to.flavor === 'upstream' ? stone.text : stone.text.replace('+', '-');
  return knownVersion(to.text.startsWith('v') ? text : text.slice(1));
}

function hopFinding({ head }: Change, from: Version, to: Version): Finding[] {
  const { place } = head.version;
  const stone = steppingStone(head, from, to);
  const risk = `${to.text} brings etcd 3.6, which needs every member on etcd 3.5.26 or later first`;
  if (stone) {
    const fix = `Upgrade to ${stone.text} in a pull request of its own, or set rollout: drive and via so that Skewline passes it.`;
    return [{ rule: 'stepping-stone', place, message: `${risk}. ${from.text} has an earlier one.`, fix }];
  }
  if (head.distribution === 'kubeadm' && brings36(head, from, to)) {
    const fix = 'Check the etcd that the members run. To raise it, set etcd.local.imageTag before this upgrade.';
    const message = `${risk}. kubeadm 1.${from.minor} installs an earlier one by default.`;
    return [{ rule: 'stepping-stone', severity: 'warning', place, message, fix }];
  }
  if (!historyOf(head) || from.minor !== to.minor || !brings36(head, to, from)) return [];
  const message = `${to.text} would take etcd back from 3.6 to 3.5, which cannot read the newer data.`;
  return [{ rule: 'downgrade', place, message, fix: 'Go forward, or restore a snapshot from before etcd 3.6.' }];
}

export function etcdFindings(change: Change): Finding[] {
  return change.hops.flatMap((to, index) => {
    const from = change.hops[index - 1] ?? change.from;
    return from ? hopFinding(change, from, to) : [];
  });
}
