// Follows a kustomization's resources and patches, to learn which line sets each value.
import { UnreadableError } from '../../model/errors.js';
import { Value } from '../../model/value.js';
import type { Files } from '../files.js';
import { groupOf, objectsIn, type Wanted } from '../objects.js';
import { merged, pointerPath, withOperation } from '../patches.js';
import { resolvePath } from '../paths.js';
import { parseEmbedded } from '../yaml.js';
import { kustomizationIn, PATCH_KEYS, pathsAt } from './tree.js';

/** Can change any object in ways that only kustomize knows. */
const OPAQUE_KEYS = ['replacements', 'vars', 'transformers', 'namePrefix', 'nameSuffix', 'configurations', 'openapi'];
const SELECTORS: Readonly<Record<string, (object: Value) => string | undefined>> = {
  group: groupOf,
  version: (object) => object.get('apiVersion')?.text?.replace(/.*\//, ''),
  kind: (object) => object.get('kind')?.text,
  name: (object) => object.get('metadata', 'name')?.text,
  namespace: (object) => object.get('metadata', 'namespace')?.text ?? 'default',
};

export interface Traced {
  readonly value: Value;
  /** The file that holds it. */
  readonly file: string;
}

export function patchDocuments(files: Files, folder: string, patch: Value): readonly Value[] {
  const inline = patch.get('patch') ?? (patch.text?.includes('\n') ? patch : undefined);
  const file = resolvePath(folder, patch.text ?? patch.get('path')?.text);
  if (inline) return parseEmbedded(inline);
  if (file !== undefined && files.has(file)) return files.documents(file);
  throw new UnreadableError('This patch is not in the repository.', patch.place, 'Commit it, or correct its path.');
}

export class Trace {
  /** `none`: the objects are as written. `patched`: patches apply. `opaque`: the trace may be wrong. */
  reach: 'none' | 'patched' | 'opaque' = 'none';
  /** Patches and kustomizations, the outermost first. */
  readonly inputs: Value[] = [];

  constructor(
    private readonly files: Files,
    private readonly wanted: Wanted,
    /** The files and folders that lead to a wanted object. */
    readonly relevant: ReadonlySet<string>,
  ) {}

  folder(folder: string, inherited: readonly Traced[] = [], path: readonly string[] = []): Traced[] {
    const file = kustomizationIn(this.files, folder);
    const kustomization = file === undefined ? undefined : this.files.documents(file)[0];
    if (!kustomization) return [...inherited];
    if (path.includes(folder)) {
      throw new UnreadableError('This kustomization includes itself.', kustomization.place, 'Break the circle.');
    }
    return this.apply(kustomization, folder, inherited, [...path, folder]);
  }

  /** `kustomization` may also be the spec of what applies a folder, which has the same keys. */
  apply(kustomization: Value, folder: string, inherited: readonly Traced[], path: readonly string[] = []): Traced[] {
    const resources = pathsAt(kustomization, folder, ['resources', 'bases']).filter((each) => this.relevant.has(each));
    let objects = [...inherited, ...resources.flatMap((resource) => this.resource(resource, path))];
    for (const component of pathsAt(kustomization, folder, ['components']))
      objects = this.folder(component, objects, path);
    if (objects.length === 0) return [];
    this.inputs.unshift(kustomization);
    if (OPAQUE_KEYS.some((key) => kustomization.get(key))) this.reach = 'opaque';
    for (const patch of PATCH_KEYS.flatMap((key) => kustomization.get(key)?.items ?? [])) {
      objects = this.patch(objects, patch, folder);
    }
    const namespace = kustomization.get('namespace');
    const place = (value: Value): Value => withOperation(value, ['metadata', 'namespace'], 'add', namespace) ?? value;
    return namespace ? objects.map(({ value, file }) => ({ value: place(value), file })) : objects;
  }

  resource(resource: string, path: readonly string[] = []): Traced[] {
    if (!this.files.has(resource)) return this.folder(resource, [], path);
    return objectsIn(this.files, resource, this.wanted).map((value) => ({ value, file: resource }));
  }

  private selects(target: Value, object: Value): boolean {
    const exact = target.entries.every(({ key, value: { text = '' } }) => {
      const own = Object.hasOwn(SELECTORS, key) ? SELECTORS[key]?.(object) : undefined;
      return own === undefined || text === '' || own === text || /[*+?|([^$\\]/.test(text);
    });
    const plain = target.entries.every(
      ({ key, value }) => Object.hasOwn(SELECTORS, key) && /^[\w.-]*$/.test(value.text ?? ''),
    );
    if (exact && !plain) this.reach = 'opaque';
    return exact;
  }

  private patch(objects: readonly Traced[], patch: Value, folder: string): Traced[] {
    const target = patch.get('target');
    if (target && !objects.some(({ value }) => this.selects(target, value))) return [...objects];
    const documents = patchDocuments(this.files, folder, patch).filter(
      (document) => target ?? this.wanted.has(document),
    );
    this.inputs.unshift(...documents);
    const namesIt = (document: Value, object: Value): boolean =>
      [SELECTORS.kind, SELECTORS.name].every((field) => field?.(document) === field?.(object));
    if (!target && documents.some((document) => !objects.some(({ value }) => namesIt(document, value))))
      this.reach = 'opaque';
    return objects.flatMap(({ value: original, file }) => {
      const own = documents.filter((document) =>
        target ? this.selects(target, original) : namesIt(document, original),
      );
      if (own.length > 0 && this.reach === 'none') this.reach = 'patched';
      if (own.some((document) => document.get('$patch')?.text === 'delete')) return [];
      return [{ file, value: own.reduce((value, document) => this.patched(value, document), original) }];
    });
  }

  private patched(object: Value, patch: Value): Value {
    if (patch.content.kind === 'list')
      return patch.items.reduce((value, operation) => this.operated(value, operation), object);
    if (JSON.stringify(patch).includes('"$')) this.reach = 'opaque';
    const identity = [['apiVersion'], ['kind'], ['metadata', 'name'], ['metadata', 'namespace']];
    return merged(
      object,
      identity.reduce((rest, path) => withOperation(rest, path, 'remove') ?? rest, patch),
    );
  }

  private operated(object: Value, operation: Value): Value {
    const op = operation.get('op')?.text ?? '';
    const path = pointerPath(operation.get('path')?.text ?? '');
    const at = (steps: readonly string[]): Value | undefined =>
      object.get(...steps.map((s) => (/^\d+$/.test(s) ? Number(s) : s)));
    // What kustomize would refuse, or what is not followed here.
    if (!['add', 'replace', 'remove'].includes(op) || !at(op === 'remove' ? path : path.slice(0, -1)))
      this.reach = 'opaque';
    return op === 'test'
      ? object
      : (withOperation(object, path, op, operation.get('value')) ?? Value.from(null, object.place));
  }
}
