import { UPSTREAM_LIMITS } from '../../model/plan.js';
import type { Platform } from '../../model/platform.js';
import { rejectDistroRelease } from '../shared/distro-release.js';
import { chainsItself, classChain, rejectUnlisted } from './chain.js';
import { CORE_GROUP, type Detail } from './detail.js';
import { imageFindings, imagesNotChecked } from './images.js';
import { readClusters } from './read/index.js';
import { clusterApiRules } from './rules.js';

export const clusterApi: Platform<Detail> = {
  name: 'cluster-api',
  reconciled: true,
  managed: true,
  nodesMovedBy: 'controller',
  replacesMachines: true,
  appliesSettings: true,
  read: readClusters,
  rejectVersion(version, cluster) {
    if (cluster.distribution === 'other') return undefined;
    if (version.patch === undefined) return 'Cluster API needs a whole version, with its patch.';
    return (
      (cluster.distribution === 'kubeadm' ? undefined : rejectDistroRelease(version, cluster)) ??
      rejectUnlisted(version, cluster.detail)
    );
  },
  defaultMode: ({ head }) => (head.detail.drivable || head.owner ? undefined : 'none'),
  limits({ head: { detail }, config }) {
    if (!detail.clusterClass || config.workers.overrideVersionCheck) return UPSTREAM_LIMITS;
    if (chainsItself(detail)) return UPSTREAM_LIMITS;
    return {
      ...UPSTREAM_LIMITS,
      workersCanWait: false,
      reason:
        "Workers move at every hop, since Cluster API's webhook refuses a new version while any lags. To let them skip, list kubernetesVersions in the ClusterClass, or set workers.overrideVersionCheck.",
    };
  },
  ownChain: ({ head }, from, to) => classChain(head, from, to),
  rules: (change) => [...clusterApiRules(change), ...imageFindings(change)],
  notChecked: imagesNotChecked,
  drains: () => true,
  orderKeptBy: ({ hops }) =>
    'Cluster API keeps the order: it makes no worker Machine while the control plane is upgrading.' +
    (hops.length > 1 ? ' On its v1.12, this chain needs the feature gate RuntimeSDK.' : ''),
  permissions: ({ head: { detail } }) => [
    {
      verb: 'patch',
      group: CORE_GROUP,
      resource: detail.clusterClass ? 'clusters' : 'machinedeployments',
      namespace: detail.namespace ?? 'default',
    },
  ],
  liveChecks: async (change, access) => (await import('./controller.js')).controllerResults(change, access),
  observe: async (subject, access) => (await import('./observe.js')).observeCluster(subject, clusterApi, access),
  driver: async (context) => (await import('./driver/index.js')).createDriver(context),
};
