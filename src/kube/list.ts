import { KubeError, type KubeObject, type Resource, type Selector } from '../model/kube.js';
import { bodyOf, collectionPath } from './api.js';
import type { Send } from './retry.js';

interface Page {
  readonly metadata?: { readonly continue?: string; readonly resourceVersion?: string };
  readonly items?: readonly KubeObject[] | null;
}

const PAGE_SIZE = '500';
const PAGE_TIMEOUT_MS = 70_000;
const RESTARTS = 3;

export function slimmed(resource: Resource, object: KubeObject): KubeObject {
  if (resource.slim) return resource.slim(object);
  if (!object.metadata.managedFields) return object;
  return { ...object, metadata: { ...object.metadata, managedFields: undefined } };
}

/** Page by page, so that only the slimmed objects are ever held together. */
export async function listAll(
  send: Send,
  resource: Resource,
  selector: Selector | undefined,
): Promise<{ items: KubeObject[]; resourceVersion: string | undefined }> {
  let items: KubeObject[] = [];
  let next: string | undefined;
  for (let restarts = 0; ;) {
    const path = collectionPath(resource, selector, { limit: PAGE_SIZE, continue: next });
    const response = await send({ method: 'GET', path, timeoutMs: PAGE_TIMEOUT_MS });
    if (response.status === 410 && restarts++ < RESTARTS) {
      // The revision that the pages came from has been compacted away.
      [items, next] = [[], undefined];
      continue;
    }
    const page = bodyOf(response) as Page | null;
    // A sign-in page or another service must not read as an empty cluster.
    if (page?.items === undefined)
      throw new KubeError(502, `the answer for ${resource.plural} is not a Kubernetes list`);
    for (const item of page.items ?? []) items.push(slimmed(resource, item));
    next = page.metadata?.continue;
    if (!next) return { items, resourceVersion: page.metadata?.resourceVersion };
  }
}
