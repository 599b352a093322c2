import { setMaxListeners } from 'node:events';
import type { Clock } from './clock.js';

/** Registers a callback and returns what removes it. */
export type Subscribe = (wake: () => void) => () => void;

/** For a signal that every node of a wide window listens to. */
export function sharedController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}

export function onAbort(signal: AbortSignal): Subscribe {
  return (wake) => {
    if (signal.aborted) wake();
    else signal.addEventListener('abort', wake);
    return () => signal.removeEventListener('abort', wake);
  };
}

/** Sleeps until a source calls back, or for `ms` at most. */
export async function sleepUntil(clock: Clock, ms: number, ...sources: readonly Subscribe[]): Promise<void> {
  const woken = new AbortController();
  // Any reason will do, and the default one costs a stack trace.
  const removers = sources.map((subscribe) => subscribe(() => woken.abort('woken')));
  await clock.sleep(Math.max(0, ms), woken.signal);
  for (const remove of removers) remove();
}

/** Rejects with the signal's reason once it aborts. The work itself is left to go on. */
export function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const remove = onAbort(signal)(() => reject(signal.reason as Error));
    work.then(resolve, reject).finally(remove);
  });
}

/** Gives `work` a signal that aborts after `ms`, and rejects then with `late()`. */
export async function within<T>(
  clock: Clock,
  ms: number,
  work: (signal: AbortSignal) => Promise<T>,
  late: () => Error = () => new Error('no answer in time'),
): Promise<T> {
  const [finished, expired] = [new AbortController(), new AbortController()];
  void clock.sleep(ms, finished.signal).then(() => {
    if (!finished.signal.aborted) expired.abort(late());
  });
  try {
    return await unlessAborted(expired.signal, work(expired.signal));
  } finally {
    finished.abort('finished');
  }
}

export class Listeners<Args extends unknown[] = []> {
  private readonly listeners = new Set<(...args: Args) => void>();

  readonly subscribe = (listener: (...args: Args) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Calls those that have waited longest, or all. */
  emitTo(count: number, ...args: Args): void {
    let left = count;
    for (const listener of this.listeners) {
      if (left-- <= 0) return;
      listener(...args);
    }
  }

  emit(...args: Args): void {
    this.emitTo(Infinity, ...args);
  }
}

/** The listeners for a key, made when they are first asked for. */
export function listenersOf(all: Map<string, Listeners>, key: string): Listeners {
  const listeners = all.get(key) ?? new Listeners();
  all.set(key, listeners);
  return listeners;
}
