import type { Change } from '../model/change.js';
import { sameVersion } from '../model/version.js';
import { Spectator } from './following.js';
import { runHook, stepOccasion } from './hooks.js';
import { withLookout } from './lookout.js';
import type { Run } from './run.js';
import { notUpgraded, verifyEnd } from './verify.js';

/** Follows a rollout that another tool makes. It may be hours before that starts, so only the timeout ends the wait. */
export async function watchRollout(run: Run, change: Change): Promise<void> {
  const spectator = new Spectator(run);
  await withLookout(run, async (lookout) => {
    for (const [index, step] of change.steps.entries()) {
      const isLast = change.moves.some(({ pool, to }) => pool.name === step.pool && sameVersion(to, step.to));
      await runHook(run, 'beforeStep', stepOccasion(step));
      run.log(`Watching ${step.pool} go to ${step.to.text}`);
      const lacking = await lookout.until(
        (snapshot) => {
          const stale =
            isLast && snapshot.stalePools?.includes(step.pool)
              ? [`${step.pool} does not yet run what its files declare`]
              : [];
          return spectator.remind([...spectator.see(snapshot, [step], !isLast), ...stale]);
        },
        () => run.rollout.deadline,
      );
      if (lacking.length > 0) {
        const later = run.snapshot ? spectator.see(run.snapshot, change.steps.slice(index + 1)) : [];
        throw notUpgraded('The timeout was reached', [...new Set([...lacking, ...later])]);
      }
      await runHook(run, 'afterStep', stepOccasion(step));
      run.tally.verified([step]);
    }
  });
  await verifyEnd(run, change);
}
