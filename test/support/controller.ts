import { setTimeout as sleep } from 'node:timers/promises';

/** Runs a controller's stand-in again and again until it is stopped. Like a real one, it tries again after a conflict. */
export function runController(reconcile: () => Promise<void>): { stop(): Promise<void> } {
  const stopped = new AbortController();
  const running = (async () => {
    while (!stopped.signal.aborted) {
      await reconcile().catch((error) => {
        if (!/: 40[49] /.test(error.message)) throw error;
      });
      await sleep(60);
    }
  })();
  return { stop: () => (stopped.abort(), running) };
}

export async function during<T>(controller: { stop(): Promise<void> }, work: Promise<T>): Promise<T> {
  return work.finally(() => controller.stop());
}
