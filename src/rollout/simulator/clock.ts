import { setImmediate as everythingReady } from 'node:timers/promises';
import type { Clock } from '../../model/clock.js';

interface Timer {
  readonly at: number;
  wake: (() => void) | undefined;
}

/** Time that jumps to the next timer whenever nothing else is left to run. */
export class VirtualClock implements Clock {
  /** The latest first. */
  private readonly timers: Timer[] = [];

  constructor(private time: number) {}

  now(): number {
    return this.time;
  }

  sleep(ms: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        timer.wake = undefined;
        signal?.removeEventListener('abort', wake);
        resolve();
      };
      const timer: Timer = { at: this.time + Math.max(0, ms), wake };
      if (signal?.aborted) resolve();
      else {
        signal?.addEventListener('abort', wake);
        this.timers.splice(this.timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
      }
    });
  }

  after(ms: number, action: () => void): void {
    void this.sleep(ms).then(action);
  }

  /** Lets time pass until `work` is done. It must wait on nothing but this clock. */
  async run<T>(work: Promise<T>): Promise<T> {
    const state = { done: false };
    const result = work.finally(() => (state.done = true));
    result.catch(() => undefined);
    await everythingReady();
    while (!state.done) {
      let timer = this.timers.pop();
      while (timer && !timer.wake) timer = this.timers.pop();
      if (!timer) throw new Error('The simulation waits for something that will never happen.');
      this.time = timer.at;
      timer.wake?.();
      await everythingReady();
    }
    return result;
  }
}
