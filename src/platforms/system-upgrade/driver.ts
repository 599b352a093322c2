import { clusterOf } from '../../live/observe.js';
import { ifPermitted } from '../../live/permitted.js';
import type { DelegatedDriver, DriverContext } from '../../model/driver.js';
import { FindingError } from '../../model/errors.js';
import type { Step } from '../../model/plan.js';
import { parseVersion, sameVersion } from '../../model/version.js';
import { listed } from '../../model/words.js';
import { applyManifest, resourceOf } from '../shared/apply-manifest.js';
import { describeCondition } from '../shared/machines.js';
import { ensureMap } from '../shared/three-way.js';
import { deleteJob, failedJobs, jobFinding } from './jobs.js';
import { livePlan } from './observe.js';
import { GROUP, type Plan, type PlansDetail } from './plan.js';
import { agentsPool } from './read.js';

const RETRY = 'skewline.dev/retry';

/** Writes one Plan a step. The next is written only once the engine has verified the nodes. */
export function createDriver({ change, access, log }: DriverContext<PlansDetail>): DelegatedDriver {
  const kube = clusterOf(access);
  const { head, base, config } = change;
  const planOf = ({ pool }: Step): Plan | undefined =>
    head.detail.plans.find((plan) => plan.name === pool || agentsPool(plan) === pool);
  let isOutsideWindow = false;

  async function write(plan: Plan, { to, role, maxUnavailable }: Step): Promise<void> {
    for (const job of await failedJobs(kube, plan)) {
      log(`Deleting the failed Job ${job.metadata.name}`);
      await deleteJob(kube, job);
    }
    const previous = base?.detail.plans.find(({ name }) => name === plan.name)?.value.toJSON();
    const overridden = role === 'worker' && !plan.takesAll && config.workers.maxUnavailable !== undefined;
    const address = { ...plan, apiVersion: `${GROUP}/v1`, kind: 'Plan' };
    const wrote = await applyManifest(kube, address, {
      declared: plan.value.toJSON(),
      previous,
      adjust: (next) =>
        Object.assign(ensureMap(next, 'spec'), { version: to.text }, overridden && { concurrency: maxUnavailable }),
    });
    // The controller makes Jobs once for each revision of a Plan, so one that was deleted needs a new revision.
    for (const value of wrote ? [] : ['true', null])
      await kube.patch(resourceOf(address), plan.name, { metadata: { annotations: { [RETRY]: value } } });
  }

  async function waitingFor(plan: Plan, { to }: Step): Promise<string[]> {
    const isForThisStep = (text: string | undefined): boolean => {
      const version = parseVersion(text ?? '');
      return !!version && sameVersion(version, to);
    };
    const failed = (await failedJobs(kube, plan)).find(({ metadata }) =>
      isForThisStep(metadata.labels?.[`${GROUP}/version`] ?? to.text),
    );
    if (failed) throw new FindingError(await jobFinding(kube, failed));
    const { latestVersion, applying = [], conditions = [] } = (await livePlan(kube, plan))?.status ?? {};
    const invalid = conditions.find(({ type, status }) => type === 'Validated' && status === 'False');
    isOutsideWindow = conditions.some(({ type, reason }) => type === 'Complete' && reason === 'Waiting');
    if (invalid) return [`the controller refuses the Plan ${plan.name} (${describeCondition(invalid)})`];
    if (!isForThisStep(latestVersion)) return [`the system-upgrade-controller has not taken up the Plan ${plan.name}`];
    if (isOutsideWindow) return [`the Plan ${plan.name} waits for its window`];
    return applying.length > 0 ? [`the Plan ${plan.name} is working on ${listed(applying)}`] : [];
  }

  return {
    kind: 'delegated',
    async preflight() {
      if (change.steps.length === 0 || (await ifPermitted(kube.read(`/apis/${GROUP}/v1`)))) return [];
      return [
        { rule: 'cannot-drive', message: 'The cluster has no system-upgrade-controller.', fix: 'Install it first.' },
      ];
    },
    async start(steps) {
      for (const step of steps) {
        const plan = planOf(step);
        if (plan) await write(plan, step);
      }
    },
    async waitingFor([step]) {
      const plan = step && planOf(step);
      return plan ? waitingFor(plan, step) : [];
    },
    isDeferring: () => isOutsideWindow,
  };
}
