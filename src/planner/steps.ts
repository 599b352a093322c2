import { resolveAllowance, sizeOf, type Allowance } from '../model/cluster.js';
import type { Step } from '../model/plan.js';
import { isOlder, sameVersion, type Version } from '../model/version.js';
import type { Move } from './plan.js';
import type { Track } from './tracks.js';

/** Gives each move its nodes and its window. `allowance` is the config file's, for workers. */
export function toSteps(moves: readonly Move[], tracks: readonly Track[], allowance: Allowance | undefined): Step[] {
  const poolAt = new Map<string, Version>();
  const nodeAt = new Map<string, Version>();
  return moves.flatMap(({ pool: name, to }): Step[] => {
    const track = tracks.find(({ pool }) => pool.name === name);
    if (!track?.from) return [];
    const { pool } = track;
    const from = poolAt.get(name) ?? track.from;
    const last = sameVersion(to, track.to);
    const due = track.nodes.filter((node) => {
      const version = nodeAt.get(node.name) ?? node.version;
      if (!version || (track.stale && !poolAt.has(name))) return true;
      return last ? !sameVersion(version, to) : isOlder(version, to);
    });
    poolAt.set(name, to);
    for (const node of due) nodeAt.set(node.name, to);
    const size = sizeOf(pool);
    const atOnce = pool.role === 'worker' ? resolveAllowance(allowance ?? pool.maxUnavailable ?? 1, size ?? 1) : 1;
    const nodes = due.map((node) => node.name);
    return [{ role: pool.role, pool: name, from, to, nodes, size: nodes.length || size, maxUnavailable: atOnce }];
  });
}
