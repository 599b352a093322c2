import { simulate } from '../rollout/simulator/index.js';
import { blocks, runEngine, untouched, type Applied, type Job } from './apply-one.js';

/** The real engine on an in-memory cluster. No hook or command of the user's runs. */
export async function applySimulated(job: Job): Promise<Applied> {
  const { target, declared, io } = job;
  const { change } = declared;
  const findings = declared.findings.filter(({ rule }) => rule !== 'cannot-drive');
  if (!change || findings.some((finding) => blocks(job, finding))) return untouched(job, 'refused', findings);
  const { clock, access, platform } = simulate(change, target.platform);
  const { subject } = target;
  const config = { ...subject.config, hooks: {}, commands: {} };
  const simulated = { ...subject, mode: 'drive', config, head: { ...subject.head, owner: undefined } } as const;
  // The files were judged above. What a platform says of its own driver does not hold for this one.
  const rehearsal = { ...target, subject: simulated, platform: { ...platform, rules: undefined } };
  const deadline = job.options.timeoutMs === undefined ? Infinity : job.deadline;
  const { cluster, findings: own } = await clock.run(
    runEngine({ ...job, target: rehearsal, deadline, io: { ...io, clock } }, access),
  );
  return {
    cluster: {
      ...cluster,
      rollout: subject.mode,
      notes: ['This was a simulation. No cluster was touched, and no hook ran.'],
      notChecked: declared.notChecked,
    },
    findings: cluster.result === 'upgraded' || cluster.result === 'unchanged' ? findings : own,
  };
}
