import { hasStatus } from '../kube/api.js';
import type { Kube, KubeResponse } from '../model/kube.js';

const PROBE_MS = 3000;

/** Absent where these credentials may not read it, or the cluster has no such thing. */
export async function ifPermitted<T>(read: Promise<T>): Promise<T | undefined> {
  try {
    return await read;
  } catch (error) {
    if (hasStatus(error, 403, 404)) return undefined;
    throw error;
  }
}

/** One attempt, for a question to which a failure is an answer. No answer has status 0. */
export function probe(kube: Kube, path: string, timeoutMs = PROBE_MS): Promise<KubeResponse> {
  return kube.transport.request({ method: 'GET', path, timeoutMs }).catch(() => ({ status: 0, body: undefined }));
}
