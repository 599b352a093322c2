import { ownerOf } from '../../live/owner.js';
import { managementOf } from '../../live/workload-cluster.js';
import type { Subject } from '../../model/change.js';
import type { Access } from '../../model/kube.js';
import type { Platform } from '../../model/platform.js';
import type { Snapshot } from '../../model/snapshot.js';
import { Value } from '../../model/value.js';
import { parseVersion, type Version } from '../../model/version.js';
import { getObject, type ObjectAddress } from '../shared/apply-manifest.js';
import { machineSnapshot, missingObject, pendingMachines, type Placed } from '../shared/machine-snapshot.js';
import { firstComplaint, listMachines, type Conditioned, type Machine } from '../shared/machines.js';
import { API_VERSION, bundledVersions, patchGap } from './bundle.js';
import { CONTROL_PLANE, releaseOf, SYSTEM_NAMESPACE, workerGroups, type EksaDetail } from './detail.js';

const CONDITIONS = ['ControlPlaneReady', 'WorkersReady', 'Ready'];

export function addressOf({ name, namespace }: EksaDetail): ObjectAddress {
  return { apiVersion: API_VERSION, kind: 'Cluster', name, namespace };
}

/** Machines of an external etcd have no Node, and are left out. */
function place(machine: Machine, { head }: Subject<EksaDetail>): Placed[] {
  const labels = machine.metadata.labels ?? {};
  const group = labels['cluster.x-k8s.io/deployment-name']?.slice(head.detail.name.length + 1);
  if (group !== undefined) return [{ machine, placement: { pool: group, role: 'worker' } }];
  const { runsEtcd } = head.pools[0] ?? {};
  return 'cluster.x-k8s.io/control-plane' in labels
    ? [{ machine, placement: { pool: CONTROL_PLANE, role: 'control-plane', runsEtcd } }]
    : [];
}

function toldVersions(cluster: Value): Map<string, Version> {
  const own = cluster.get('spec', 'kubernetesVersion');
  const pins = [{ name: CONTROL_PLANE, pin: own }, ...workerGroups(cluster)];
  return new Map(
    pins.flatMap(({ name, pin = own }): [string, Version][] => {
      const version = parseVersion(pin?.text ?? '');
      return version ? [[name, version]] : [];
    }),
  );
}

export async function observeEksa(subject: Subject<EksaDetail>, platform: Platform, access: Access): Promise<Snapshot> {
  const { detail, release, pools } = subject.head;
  const kube = managementOf(access);
  const object = await getObject(kube, addressOf(detail));
  if (!object) return missingObject('EKS Anywhere Cluster', detail.namespace, detail.name);
  const cluster = Value.live(object);
  const machines = (await listMachines(kube, SYSTEM_NAMESPACE, detail.name)).flatMap((machine) =>
    place(machine, subject),
  );
  // A cluster that manages itself is its own management cluster.
  const toNodes = detail.managedBy === undefined && !access.cluster ? { ...access, cluster: kube } : access;
  const snapshot = await machineSnapshot({ subject, platform, access: toNodes }, machines);
  const desired = toldVersions(cluster);
  const pending = pendingMachines(machines, snapshot, desired);
  const bundled = await bundledVersions(kube, cluster);
  for (const node of snapshot.nodes) {
    const gap = patchGap(node, snapshot.nodes, bundled);
    if (gap !== undefined) pending.get(node.pool)?.push(gap);
  }
  const isSeen = (cluster.get('status', 'observedGeneration')?.number ?? Infinity) >= (object.metadata.generation ?? 0);
  const complaint = isSeen
    ? firstComplaint(object.status as Conditioned | undefined, CONDITIONS)
    : ' (the controller has not seen the change)';
  if (complaint) pending.get(CONTROL_PLANE)?.push(`the Cluster is not ready${complaint}`);

  const isOtherRelease = !!release && release.value !== releaseOf(cluster)?.value;
  return {
    ...snapshot,
    desired,
    pending,
    stalePools: pools.map(({ name }) => name).filter((name) => isOtherRelease || !desired.has(name)),
    owner: cluster.get('spec', 'gitOpsRef') ? { tool: 'Flux' } : ownerOf([object]),
    notChecked: [
      ...snapshot.notChecked,
      ...(bundled
        ? []
        : [
            "each kubelet's patch against the release: its Bundles are not visible, so the nodes were compared with each other",
          ]),
    ],
  };
}
