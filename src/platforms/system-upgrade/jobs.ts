import type { Condition } from '../../kube/resources.js';
import { ifPermitted, probe } from '../../live/permitted.js';
import type { Finding } from '../../model/finding.js';
import type { Kube, KubeObject, Resource } from '../../model/kube.js';
import { GROUP, type Plan } from './plan.js';

interface Job extends KubeObject {
  readonly status?: { readonly conditions?: readonly Condition[] };
}

/** The last that ran is the one that failed. */
const CONTAINERS = ['upgrade', 'drain', 'cordon', 'prepare'];
const TAIL_LINES = 15;

const jobsIn = (namespace: string): Resource => ({ apiVersion: 'batch/v1', plural: 'jobs', namespace });
const failureOf = ({ status }: Job): Condition | undefined =>
  status?.conditions?.find(({ type, status: holds }) => type === 'Failed' && holds === 'True');

export async function failedJobs(kube: Kube, { name, namespace }: Plan): Promise<Job[]> {
  const jobs = await kube.list<Job>(jobsIn(namespace), { labels: `${GROUP}/plan=${name}` });
  return jobs.filter((job) => failureOf(job) && !job.metadata.deletionTimestamp);
}

/** The controller would give the next attempt the same name, and so makes none while this one is there. */
export function deleteJob(kube: Kube, { metadata }: Job): Promise<void> {
  return kube.delete(jobsIn(metadata.namespace ?? ''), metadata.name, { propagationPolicy: 'Background' });
}

async function logTail(kube: Kube, { metadata: { name, namespace = '' } }: Job): Promise<string> {
  const pods = await ifPermitted(
    kube.list({ apiVersion: 'v1', plural: 'pods', namespace }, { labels: `job-name=${name}` }),
  );
  const newest = pods?.sort((a, b) =>
    (b.metadata.creationTimestamp ?? '').localeCompare(a.metadata.creationTimestamp ?? ''),
  )[0];
  for (const container of newest ? CONTAINERS : []) {
    const path = `/api/v1/namespaces/${namespace}/pods/${newest?.metadata.name ?? ''}/log?container=${container}&tailLines=${TAIL_LINES}`;
    const { status, body } = await probe(kube, path);
    if (status === 200 && typeof body === 'string' && body.trim() !== '')
      return `Its log ends:\n${body.trim().slice(-1200)}`;
  }
  return 'Its log could not be read.';
}

export async function jobFinding(kube: Kube, job: Job): Promise<Finding> {
  const { name, namespace = '', labels } = job.metadata;
  const reason = failureOf(job)?.reason ?? 'no reason given';
  return {
    rule: 'not-upgraded',
    message: `The Job ${namespace}/${name} failed on ${labels?.[`${GROUP}/node`] ?? 'its node'} (${reason}). ${await logTail(kube, job)}`,
    fix: 'Mend the cause and run the rollout again, which deletes this Job so that the controller tries anew.',
  };
}
