import { UPSTREAM_LIMITS } from '../../model/plan.js';
import type { Platform } from '../../model/platform.js';
import { configuredClusters } from './configured.js';

export const pinned: Platform<undefined> = {
  name: 'pinned',
  reconciled: false,
  managed: false,
  nodesMovedBy: 'driver',
  appliesSettings: false,
  read: configuredClusters,
  limits: () => UPSTREAM_LIMITS,
};
