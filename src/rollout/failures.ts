import { hasStatus } from '../kube/api.js';
import { FindingError, messageOf } from '../model/errors.js';
import type { Finding, RuleName } from '../model/finding.js';
import { KubeError } from '../model/kube.js';

const RUN_AGAIN = 'Run the rollout again: it goes on from where the cluster is.';

export function failure(rule: RuleName, message: string, fix = RUN_AGAIN): FindingError {
  return new FindingError({ rule, severity: 'error', message, fix });
}

/** Whether the API server was away or unwell, as opposed to refusing. */
export function isOutage(error: unknown): boolean {
  return error instanceof KubeError && (error.status === 0 || error.status === 429 || error.status >= 500);
}

/** `doing` completes "Stopped while …". */
export function findingOf(error: unknown, doing: string): Finding {
  if (error instanceof FindingError) return { ...error.finding, severity: 'error' };
  const message = `Stopped while ${doing}: ${messageOf(error)}`;
  if (hasStatus(error, 403)) {
    return failure('cannot-drive', message, 'Grant that permission (see docs/rbac.md), then run the rollout again.')
      .finding;
  }
  if (isOutage(error) || hasStatus(error, 401)) {
    return failure('unreachable', message, 'Check the API server and the kubeconfig, then run the rollout again.')
      .finding;
  }
  return failure('rollout-stopped', message, 'Mend the cause, then run the rollout again.').finding;
}

/** Says what was being done, where the error does not. */
export async function whileDoing<T>(doing: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw new FindingError(findingOf(error, doing));
  }
}

/** What a Status object, or any other body of an answer, says. */
export function messageIn(body: unknown): string {
  return typeof body === 'string' ? body.slice(0, 300) : messageOf(body);
}
