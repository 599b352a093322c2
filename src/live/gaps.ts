// What keeps the live cluster from being where it should be. Pure.
import type { PoolMove } from '../model/change.js';
import type { Step } from '../model/plan.js';
import type { ApiServer, LiveNode, Snapshot } from '../model/snapshot.js';
import { isOlder, runsVersion, type Version } from '../model/version.js';

export interface Gap {
  /** Absent where it is about no one node. */
  readonly node?: string | undefined;
  readonly text: string;
}

export type Reached = (version: Version | undefined) => boolean;

export const exactly =
  (wanted: Version): Reached =>
  (version) =>
    runsVersion(version, wanted);

function shortfall(
  what: string,
  { version, ready }: LiveNode | ApiServer,
  wanted: Version,
  reached: Reached,
): string | undefined {
  if (!reached(version) && (version || ready))
    return `${what} is at ${version?.text ?? 'no known version'}, not ${wanted.text}`;
  return ready ? undefined : `${what} is not Ready`;
}

export function nodeGap(node: LiveNode, wanted: Version, reached = exactly(wanted)): Gap[] {
  const text = shortfall(node.name, node, wanted, reached);
  return text === undefined ? [] : [{ node: node.name, text }];
}

export function apiServerGap(server: ApiServer, wanted: Version, reached = exactly(wanted)): Gap[] {
  const text = shortfall(server.node ? `the API server on ${server.node}` : 'the API server', server, wanted, reached);
  return text === undefined ? [] : [{ node: server.node, text }];
}

function poolGaps(snapshot: Snapshot, { pool, role, to }: Pick<Step, 'pool' | 'role' | 'to'>, reached: Reached): Gap[] {
  const nodes = snapshot.nodes.filter((node) => node.pool === pool && node.held === undefined);
  const own = nodes.flatMap((node) => nodeGap(node, to, reached));
  const isFine = (name: string): boolean =>
    nodes.some((node) => node.name === name) && !own.some(({ node }) => node === name);
  const servers =
    role === 'control-plane' ? snapshot.apiServers.filter(({ node }) => node === undefined || isFine(node)) : [];
  const members =
    role === 'worker' ? [] : (snapshot.etcd ?? []).filter(({ node, healthy }) => !healthy && isFine(node));
  const told = snapshot.desired?.get(pool);
  return [
    ...(snapshot.pending?.get(pool) ?? []).map((text) => ({ text })),
    ...own,
    ...servers.flatMap((server) => apiServerGap(server, to, reached)),
    ...members.map(({ node }) => ({ node, text: `the etcd member on ${node} is not healthy` })),
    ...(told && !reached(told) ? [{ text: `${pool} is set to ${told.text}, not ${to.text}` }] : []),
  ];
}

/** With `mayPass`, a pool that has already gone further counts as there: a controller does not wait to be seen. */
export function stepGaps(snapshot: Snapshot, step: Step, mayPass = false): Gap[] {
  const isPast: Reached = (version) => mayPass && !!version && isOlder(step.to, version);
  return poolGaps(snapshot, step, (version) => runsVersion(version, step.to) || isPast(version));
}

export function finalGaps(snapshot: Snapshot, moves: readonly PoolMove[]): Gap[] {
  return moves
    .filter(({ pool }) => !pool.held)
    .flatMap(({ pool: { name, role }, to }) => [
      ...poolGaps(snapshot, { pool: name, role, to }, exactly(to)),
      ...(snapshot.stalePools?.includes(name) ? [{ text: `${name} does not run what its files declare` }] : []),
    ]);
}
