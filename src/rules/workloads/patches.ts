import { posix } from 'node:path';
import { UnreadableError } from '../../model/errors.js';
import type { Source } from '../../model/source.js';

const KUSTOMIZATION = /(^|\/)(kustomization\.ya?ml|Kustomization)$/;

function patchesOf(source: Source, file: string): string[] {
  try {
    const [kustomization] = source.documents(file);
    return ['patches', 'patchesStrategicMerge', 'patchesJson6902']
      .flatMap((key) => kustomization?.get(key)?.items ?? [])
      .flatMap((patch) => patch.text ?? patch.get('path')?.text ?? [])
      .map((path) => posix.join(posix.dirname(file), path));
  } catch (error) {
    if (error instanceof UnreadableError) return [];
    throw error;
  }
}

/** A Kustomize patch names the API of what it patches, or deletes. It is never sent to a cluster itself. */
export function patchFiles(source: Source): ReadonlySet<string> {
  return new Set(source.containing(/patches/, KUSTOMIZATION).flatMap((file) => patchesOf(source, file)));
}
