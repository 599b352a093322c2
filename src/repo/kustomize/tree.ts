// Which kustomization includes what.
import { posix } from 'node:path';
import type { Value } from '../../model/value.js';
import type { Files } from '../files.js';
import { foldersAbove, resolvePath } from '../paths.js';

const NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
const IS_KUSTOMIZATION = /(^|\/)(kustomization\.ya?ml|Kustomization)$/;
export const INCLUDING_KEYS = ['resources', 'bases', 'components'];
export const PATCH_KEYS = ['patchesStrategicMerge', 'patches', 'patchesJson6902'];

export function isKustomization(file: string): boolean {
  return IS_KUSTOMIZATION.test(file);
}

export function kustomizationIn(files: Files, folder: string): string | undefined {
  return NAMES.map((name) => posix.join(folder, name)).find((file) => files.has(file));
}

export function pathsAt(kustomization: Value, folder: string, keys: readonly string[]): string[] {
  return keys
    .flatMap((key) => kustomization.get(key)?.items ?? [])
    .flatMap((item) => resolvePath(folder, item.text ?? item.get('path')?.text) ?? []);
}

export class KustomizeTree {
  private readonly users = new Map<string, readonly string[]>();
  private readonly all: readonly string[];

  constructor(private readonly files: Files) {
    this.all = files.names.filter(isKustomization);
  }

  /** The folders whose kustomizations name this file or folder under one of `keys`. A broken one may, so it counts. */
  usersOf(path: string, keys: readonly string[] = INCLUDING_KEYS): readonly string[] {
    const cacheKey = `${path} ${keys.join()}`;
    const found =
      this.users.get(cacheKey) ??
      this.all.flatMap((file) => {
        const folder = posix.dirname(file);
        const mention = foldersAbove(folder).includes(path) ? '..' : posix.relative(folder, path);
        if (folder === path || !this.files.text(file)?.includes(posix.basename(mention))) return [];
        const [document] = this.files.documentsIfReadable(file);
        const names = document
          ? pathsAt(document, folder, keys).includes(path)
          : this.files.text(file)?.includes(mention);
        return names && (document ?? keys === INCLUDING_KEYS) ? [folder] : [];
      });
    this.users.set(cacheKey, found);
    return found;
  }

  /** Every kustomization's folder from which `path` is reached. */
  above(path: string): Set<string> {
    const found = new Set(this.usersOf(path));
    for (const folder of found) for (const user of this.usersOf(folder)) found.add(user);
    return found;
  }

  /** Whether nothing else includes this folder. */
  isTop(folder: string): boolean {
    return [...this.above(folder)].every((user) => this.above(user).has(folder));
  }
}
