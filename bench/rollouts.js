import { setTimeout as sleep } from 'node:timers/promises';
import { NEW, withCluster } from './cluster.js';
import { kubectl, nodeObject, numbered, times } from './support.js';

export async function* window() {
  const [workers, atOnce] = [42, 4];
  // Spread evenly from 1 to 5 seconds, in a fixed and shuffled order.
  const restartMs = (name) => 1000 + (4000 * ((Number(name.slice(1)) * 17) % workers)) / (workers - 1);
  const bound = numbered(workers, (index) => restartMs(`w${index}`)).reduce((a, b) => a + b) / atOnce / 1000;
  const batches = await withCluster({ workers, atOnce, restartMs }, async ({ names, moveWithKubectl }) => {
    const started = performance.now();
    for (let at = 0; at < workers; at += atOnce) await Promise.all(names.slice(at, at + atOnce).map(moveWithKubectl));
    return (performance.now() - started) / 1000;
  });
  const { seconds } = await withCluster({ workers, atOnce, restartMs }, ({ apply }) => apply());
  yield `lower bound: ${bound.toFixed(1)} s`;
  yield `kubectl in batches: ${batches.toFixed(1)} s, ${times(batches, bound)}`;
  yield `skewline: ${seconds.toFixed(1)} s, ${times(seconds, bound)} (goal 1.25 ×)`;
}

const PODS = '/api/v1/namespaces/default/pods';
const REPLICAS = 12;

/** Binds each new pod, has it Ready a second later, and ends deleted ones. */
async function runPods(api, target, signal) {
  const started = new Set();
  const start = async ({ name }) => {
    const binding = { metadata: { name }, target: { kind: 'Node', name: target() } };
    await Promise.all([api.post(`${PODS}/${name}/binding`, binding), sleep(1000)]);
    await api.patch(`${PODS}/${name}/status`, {
      status: { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] },
    });
  };
  const starting = [];
  for (; !signal.aborted; await sleep(25)) {
    for (const { metadata } of (await api.get(PODS)).items) {
      if (metadata.deletionTimestamp) await api.send('DELETE', `${PODS}/${metadata.name}`, { gracePeriodSeconds: 0 });
      else if (!started.has(metadata.uid) && started.add(metadata.uid)) starting.push(start(metadata));
    }
  }
  await Promise.all(starting);
}

function secondsAPod(drain) {
  return withCluster({ workers: 1, controllers: ['disruption', 'replicaset'] }, async (cluster) => {
    const { api } = cluster;
    const [metadata, labels] = [{ name: 'web' }, { app: 'web' }];
    const template = { metadata: { labels }, spec: { containers: [{ name: 'web', image: 'example.invalid/web' }] } };
    await api.apply(
      nodeObject({ name: 'spare', version: NEW }),
      {
        apiVersion: 'apps/v1',
        kind: 'ReplicaSet',
        metadata,
        spec: { replicas: REPLICAS, selector: { matchLabels: labels }, template },
      },
      {
        apiVersion: 'policy/v1',
        kind: 'PodDisruptionBudget',
        metadata,
        spec: { maxUnavailable: 1, selector: { matchLabels: labels } },
      },
    );
    let target = 'w0';
    const stopped = new AbortController();
    const running = runPods(api, () => target, stopped.signal);
    try {
      const budget = '/apis/policy/v1/namespaces/default/poddisruptionbudgets/web';
      while ((await api.get(budget)).status.currentHealthy < REPLICAS) await sleep(200);
      target = 'spare';
      return ((await drain(cluster)).seconds / REPLICAS).toFixed(2);
    } finally {
      stopped.abort();
      await running;
    }
  });
}

export async function* budget() {
  yield `kubectl drain: ${await secondsAPod(({ api }) => kubectl(api, 'drain', 'w0'))} s a pod`;
  yield `skewline: ${await secondsAPod(({ apply }) => apply())} s a pod (goal 1.5)`;
}
