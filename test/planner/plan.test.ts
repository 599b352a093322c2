import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { UPSTREAM_LIMITS } from '../../src/model/plan.js';
import { knownVersion } from '../../src/model/version.js';
import { planMoves } from '../../src/planner/plan.js';
import { validatePlan } from '../../src/planner/validate.js';

const at = (minor: number) => knownVersion(`v1.${minor}.1`);
const lagOf = (minors: number) => ({ ...UPSTREAM_LIMITS, maxWorkerLag: () => minors });

function problem(from: number, to: number, workers: number[], limits = UPSTREAM_LIMITS, skipMinors = true) {
  const pools = [
    { name: 'cp', role: 'control-plane' as const, from: at(from), to: at(to) },
    ...workers.map((minor, index) => ({ name: `w${index}`, role: 'worker' as const, from: at(minor), to: at(to) })),
  ];
  const via = Array.from({ length: Math.max(0, to - from - 1) }, (_, index) => at(from + 1 + index));
  return { pools, via, limits, skipMinors, freedom: 'chained' as const };
}

const shown = (request: Parameters<typeof planMoves>[0]) =>
  planMoves(request)
    .map(({ pool, to }) => `${pool} ${to.minor}`)
    .join(', ');

describe('the planner', () => {
  test.each([
    ['one minor', problem(31, 32, [31]), 'cp 32, w0 32'],
    ['workers skip two minors', problem(30, 33, [30]), 'cp 31, cp 32, cp 33, w0 33'],
    ['workers move before a fourth', problem(29, 33, [29]), 'cp 30, cp 31, cp 32, w0 32, cp 33, w0 33'],
    ['only the pool that must', problem(31, 33, [29, 31]), 'cp 32, w0 32, cp 33, w0 33, w1 33'],
    ['a lag of two below 1.25', problem(22, 25, [22]), 'cp 23, cp 24, w0 24, cp 25, w0 25'],
    [
      'workers that cannot wait',
      problem(30, 32, [30], { ...UPSTREAM_LIMITS, workersCanWait: false }),
      'cp 31, w0 31, cp 32, w0 32',
    ],
    ['skipMinors: false', problem(30, 32, [30], UPSTREAM_LIMITS, false), 'cp 31, w0 31, cp 32, w0 32'],
    ['down a minor, workers first', problem(32, 31, [32]), 'w0 31, cp 31'],
    ['nothing to do', problem(32, 32, [32]), ''],
  ])('%s', (_, request, plan) => expect(shown(request)).toBe(plan));

  test('etcd-only nodes come first, wherever they are declared', () => {
    const request = problem(31, 32, [31]);
    expect(
      shown({ ...request, pools: [...request.pools, { name: 'etcd', role: 'etcd', from: at(31), to: at(32) }] }),
    ).toBe('etcd 32, cp 32, w0 32');
  });

  const legalStarts = fc
    .record({
      from: fc.integer({ min: 20, max: 34 }),
      hops: fc.integer({ min: 0, max: 8 }),
      lag: fc.constantFrom(0, 1, 2, 3),
      behind: fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }),
    })
    .map(({ from, hops, lag, behind }) => {
      const limits = lag === 0 ? UPSTREAM_LIMITS : lagOf(lag);
      return problem(
        from,
        from + hops,
        behind.map((minors) => from - Math.min(minors, limits.maxWorkerLag(at(from)))),
        limits,
      );
    });

  test('no reachable state breaks the skew policy', () => {
    const property = fc.property(legalStarts, fc.boolean(), (start, skipMinors) => {
      const request = { ...start, skipMinors };
      const minors = new Map(request.pools.map(({ name, from }) => [name, from.minor]));
      for (const { pool, to } of planMoves(request)) {
        if (pool === 'cp') expect(to.minor - minors.get('cp')!).toBe(1);
        minors.set(pool, to.minor);
        const controlPlane = minors.get('cp')!;
        expect(Math.max(...minors.values())).toBe(controlPlane);
        expect(controlPlane - Math.min(...minors.values())).toBeLessThanOrEqual(
          request.limits.maxWorkerLag(at(controlPlane)),
        );
      }
      expect(new Set(minors.values())).toEqual(new Set([request.pools[0]!.to.minor]));
      expect(validatePlan(request.pools, planMoves(request), request.limits)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  test('planning again after each step gives the same steps', () => {
    const property = fc.property(
      legalStarts,
      fc.boolean(),
      fc.boolean(),
      fc.boolean(),
      (start, skipMinors, workersSkipMinors, workersCanWait) => {
        const limits = { ...start.limits, workersSkipMinors, workersCanWait };
        // A pool that lags by more needs releases that the control plane ran before this plan.
        const lowest = start.pools[0]!.from.minor - 1;
        const pools = start.pools.map((pool) => ({ ...pool, from: at(Math.max(pool.from.minor, lowest)) }));
        let request = { ...start, pools, limits, skipMinors };
        for (let moves = planMoves(request); moves.length > 0; moves = moves.slice(1)) {
          expect(planMoves(request)).toEqual(moves);
          const moved = request.pools.map((pool) =>
            pool.name === moves[0]!.pool ? { ...pool, from: moves[0]!.to } : pool,
          );
          request = { ...request, pools: moved, via: request.via.filter(({ minor }) => minor > moved[0]!.from.minor) };
        }
      },
    );
    fc.assert(property, { seed: 3, numRuns: 500 });
  });

  test('no legal plan has fewer worker rollouts', () => {
    const property = fc.property(legalStarts, (request) => {
      const [servers, ...workers] = request.pools;
      const target = servers!.to.minor;
      // Tries every legal move. Pools do not constrain each other, so each is searched alone.
      const fewest = (controlPlane: number, worker: number): number => {
        if (worker === target) return 0;
        const canHop =
          controlPlane < target && controlPlane + 1 - worker <= request.limits.maxWorkerLag(at(controlPlane + 1));
        const moves = Array.from(
          { length: controlPlane - worker },
          (_, index) => 1 + fewest(controlPlane, worker + 1 + index),
        );
        return Math.min(canHop ? fewest(controlPlane + 1, worker) : Infinity, ...moves);
      };
      for (const { name, from } of workers) {
        expect(planMoves(request).filter(({ pool }) => pool === name)).toHaveLength(
          fewest(servers!.from.minor, from.minor),
        );
      }
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });
});

describe('the validator', () => {
  test.each([
    ['a worker before the control plane', problem(31, 32, [31]), 'w0 32, cp 32', ['ahead']],
    ['a skipped minor', problem(31, 33, [31]), 'cp 33, w0 33', ['jump']],
    ['a fourth minor of lag on the way', problem(32, 33, [29]), 'cp 33, w0 33', ['too-old']],
    ['a pool that is left out', problem(31, 32, [31]), 'cp 32', ['unfinished']],
    [
      'a worker jump where that is forbidden',
      problem(32, 32, [30], { ...UPSTREAM_LIMITS, workersSkipMinors: false }),
      'w0 32',
      ['jump'],
    ],
    ['a bad start that the plan cures', problem(31, 32, [32]), 'cp 32', []],
  ])('%s', (_, { pools, limits }, plan, kinds) => {
    const steps = plan.split(', ').map((step) => ({ pool: step.split(' ')[0]!, to: at(Number(step.split(' ')[1])) }));
    expect(validatePlan(pools, steps, limits).map(({ kind }) => kind)).toEqual(kinds);
  });
});
