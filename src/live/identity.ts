// Whether these nodes can be the cluster that the files describe.
import type { Cluster } from '../model/cluster.js';
import type { Finding } from '../model/finding.js';
import type { LiveNode } from '../model/snapshot.js';
import type { Flavor } from '../model/version.js';
import { listed } from '../model/words.js';
import type { Roster } from './nodes.js';

/** A kubelet of these distributions always reports its suffix. */
const TELLING: readonly Flavor[] = ['rke2', 'k3s', 'gke'];

export function wrongCluster(message: string): Finding {
  return {
    rule: 'wrong-cluster',
    message,
    fix: "Give this cluster's kubeconfig, or name its context in the config file.",
  };
}

function otherDistribution({ distribution, version }: Cluster, nodes: readonly LiveNode[]): Finding[] {
  const declared = distribution === 'other' ? version.version?.flavor : distribution;
  const expected = TELLING.find((flavor) => flavor === declared);
  const reported = nodes.flatMap((node) => node.version ?? []);
  const fits = ({ flavor }: { flavor: Flavor }): boolean =>
    expected ? flavor === expected : distribution === 'other' || !TELLING.includes(flavor);
  if (!reported[0] || reported.some(fits)) return [];
  return [
    wrongCluster(
      `The files describe a cluster of ${declared ?? distribution}, and these nodes run ${reported[0].text}.`,
    ),
  ];
}

function otherNodes(
  { pools }: Cluster,
  nodes: readonly LiveNode[],
  roster: Roster,
): Pick<ReturnType<typeof identityCheck>, 'findings' | 'notChecked'> {
  const found = new Set(nodes.map((node) => roster.find(node)?.member));
  const absent = (role?: 'server'): string[] =>
    pools
      .filter((pool) => !role || pool.role !== 'worker')
      .flatMap(({ members }) => members.filter((m) => !found.has(m)).map(({ name }) => name));
  const servers = pools.reduce((sum, { role, members }) => sum + (role === 'worker' ? 0 : members.length), 0);
  const strangers = nodes.filter((node) => node.role !== 'worker' && !roster.find(node));
  const swapped = absent('server').length > 0 && strangers.length > 0;
  if (swapped || absent('server').length > servers / 2 || absent().length > roster.size / 2) {
    const message = `The files name ${listed(absent(), 4)}, which this cluster does not have. Its nodes are ${listed(
      nodes.map(({ name }) => name),
      4,
    )}.`;
    return { findings: [wrongCluster(message)], notChecked: [] };
  }
  return {
    findings: [],
    notChecked: absent().length > 0 ? [`${listed(absent())}: named in the files, but not in the cluster`] : [],
  };
}

export function identityCheck(
  head: Cluster,
  nodes: readonly LiveNode[],
  roster: Roster,
): { findings: Finding[]; notChecked: string[] } {
  if (nodes.length === 0) return { findings: [wrongCluster('The cluster has no Nodes.')], notChecked: [] };
  const { findings, notChecked } = otherNodes(head, nodes, roster);
  return { findings: [...otherDistribution(head, nodes), ...findings], notChecked };
}
