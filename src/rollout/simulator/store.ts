// The simulator's objects, with revisions and watches as an API server keeps them.
import type { KubeObject, WatchEvent } from '../../model/kube.js';
import { Listeners } from '../../model/waiting.js';

export type Plural = 'nodes' | 'pods' | 'poddisruptionbudgets' | 'leases';

export interface StoreEvent extends WatchEvent {
  readonly plural: string;
  readonly object: KubeObject;
  readonly revision: number;
}

const KEPT_EVENTS = 2000;

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isMap(patch)) return patch;
  const entries = new Map(Object.entries(isMap(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) entries.delete(key);
    else if (value !== undefined) entries.set(key, mergePatch(entries.get(key), value));
  }
  return Object.fromEntries(entries);
}

/** Names are unique across namespaces here. Objects are never changed in place. */
export class Store {
  readonly events = new Listeners<[StoreEvent]>();
  revision = 0;
  private readonly collections = new Map<string, Map<string, KubeObject>>();
  private history: StoreEvent[] = [];

  list<T extends KubeObject>(plural: string): T[] {
    return [...(this.collections.get(plural)?.values() ?? [])] as T[];
  }

  get(plural: string, name: string): KubeObject | undefined {
    return this.collections.get(plural)?.get(name);
  }

  /** Creates the object if there is none. */
  patch(plural: string, name: string, patch: unknown): KubeObject {
    const collection = this.collections.get(plural) ?? new Map<string, KubeObject>();
    const before = collection.get(name);
    const revision = ++this.revision;
    const metadata = { name, uid: before?.metadata.uid ?? `uid-${revision}`, resourceVersion: String(revision) };
    const object = mergePatch(mergePatch(before, patch), { metadata }) as KubeObject;
    this.collections.set(plural, collection.set(name, object));
    this.announce({ type: before ? 'MODIFIED' : 'ADDED', plural, object, revision });
    return object;
  }

  delete(plural: Plural, name: string): void {
    const before = this.get(plural, name);
    if (!before) return;
    const revision = ++this.revision;
    this.collections.get(plural)?.delete(name);
    this.announce({
      type: 'DELETED',
      plural,
      object: { ...before, metadata: { ...before.metadata, resourceVersion: String(revision) } },
      revision,
    });
  }

  /** Absent once they have been compacted away. */
  eventsSince(revision: number): StoreEvent[] | undefined {
    const firstKept = this.history[0]?.revision ?? this.revision + 1;
    return revision + 1 < firstKept ? undefined : this.history.slice(revision + 1 - firstKept);
  }

  compact(): void {
    this.history = [];
  }

  private announce(event: StoreEvent): void {
    if (this.history.push(event) > 2 * KEPT_EVENTS) this.history = this.history.slice(-KEPT_EVENTS);
    this.events.emit(event);
  }
}
