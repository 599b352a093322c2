import type { Cluster, Pool } from './cluster.js';
import type { ClusterConfig, RolloutMode } from './config.js';
import type { Finding } from './finding.js';
import type { Limits, Step } from './plan.js';
import type { Snapshot } from './snapshot.js';
import type { Version } from './version.js';

/** A named cluster, paired across the two revisions. */
export interface Subject<Detail = unknown> {
  readonly name: string;
  /** The folder on disk that its paths start from. */
  readonly root: string;
  readonly mode: RolloutMode;
  readonly config: ClusterConfig;
  readonly head: Cluster<Detail>;
  /** Absent for a new cluster, and on a manual run. */
  readonly base: Cluster<Detail> | undefined;
  /** The same entry in the base's config file. */
  readonly baseConfig: ClusterConfig | undefined;
}

/** Where a pool starts and ends. A held pool ends where it starts. */
export interface PoolMove {
  readonly pool: Pool;
  /** Absent for a new pool. */
  readonly from: Version | undefined;
  readonly to: Version;
}

/** What rules judge and drivers carry out. The rules also run on the base against itself, to find what is old. */
export interface Change<Detail = unknown> extends Subject<Detail> {
  /**
   * `review`: from the base to the head. `what-if`: from the files to a version that they do not name yet, so
   * `head.detail` still shows the old one. `apply`: from the live cluster.
   */
  readonly occasion: 'review' | 'what-if' | 'apply';
  /** The control plane's versions. `to` is below the declared one when a run stops early. */
  readonly from: Version | undefined;
  readonly to: Version;
  readonly moves: readonly PoolMove[];
  /** Whether any pool's version, or the platform's release, changes. */
  readonly upgrading: boolean;
  /** Each version that the control plane visits, ending with `to`. Empty if it stays. */
  readonly hops: readonly Version[];
  readonly limits: Limits;
  /** For a bump that cannot be planned, such as a skipped minor, these are the direct jumps. */
  readonly steps: readonly Step[];
  readonly snapshot: Snapshot | undefined;
  readonly now: Date;
}

/** The outcome of planning and judging. `change` is absent when the declared version cannot be worked out. */
export interface Assessment<Detail = unknown> {
  readonly change: Change<Detail> | undefined;
  readonly findings: readonly Finding[];
  readonly notChecked: readonly string[];
}

/** Each version that the pool runs, from its first step on. For a pool that stays, the one that it has. */
export function versionsAhead({ steps }: Change, { pool, to }: PoolMove): Version[] {
  const visited = steps.filter((step) => step.pool === pool.name).map((step) => step.to);
  return visited.length > 0 ? visited : [to];
}
