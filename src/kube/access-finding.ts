import { FindingError } from '../model/errors.js';
import type { Finding } from '../model/finding.js';
import { KubeError } from '../model/kube.js';

/** The finding for a failure to connect or to read. Absent for any other error. */
export function accessFinding(error: unknown): Finding | undefined {
  if (error instanceof FindingError) return error.finding;
  if (!(error instanceof KubeError)) return undefined;
  const reason = error.message.replace(/\.$/, '');
  const finding = (message: string, fix: string): Finding => ({ rule: 'unreachable', message, fix });
  if (error.status === 401) {
    return finding(`The cluster rejects the kubeconfig's credentials: ${reason}.`, 'Renew them.');
  }
  if (error.status === 403) {
    return finding(`The cluster refuses: ${reason}.`, "Grant that permission. Skewline's rbac/ folder has the roles.");
  }
  return finding(
    `The cluster does not answer: ${reason}.`,
    "Check the kubeconfig's server and certificate authority, and that this machine has a route to the cluster.",
  );
}
