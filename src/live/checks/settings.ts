// The settings that components really run with, where the rollout will not rewrite them.
import type { Finding } from '../../model/finding.js';
import type { Component, Setting } from '../../model/setting.js';
import type { LiveNode } from '../../model/snapshot.js';
import { Value, type Json } from '../../model/value.js';
import { versionsOf } from '../../rules/settings/index.js';
import { judgeSetting } from '../../rules/settings/judge.js';
import { readArguments, readDistroCommandLine, readFeatureGates } from '../../rules/settings/read.js';
import { probe } from '../permitted.js';
import { commandOf, controlPlanePods } from '../servers.js';
import type { LiveContext, Result } from './check.js';

const COMPONENTS: readonly Component[] = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler'];
/** kubeadm and RKE2 write these themselves, for as long as the component takes them. */
const GENERATED = ['insecure-port', 'port', 'address'];

/** RKE2 and K3s publish what they were started with, config file included. */
function distroSettings(nodes: readonly LiveNode[]): Setting[] | undefined {
  const distinct = new Map<string, Setting[]>();
  for (const { name, pool, annotations } of nodes) {
    for (const distro of ['rke2', 'k3s'] as const) {
      const text = annotations[`${distro}.io/node-args`];
      if (text === undefined || distinct.has(pool + text)) continue;
      const words = [...text.matchAll(/"((?:[^"\\]|\\.)*)"/g)].map(([, word = '']) => word);
      // A value that starts with dashes stays with its flag.
      const joined = words
        .join('\0')
        .replace(/(--[\w-]+-arg)\0/g, '$1=')
        .split('\0');
      distinct.set(
        pool + text,
        readDistroCommandLine(distro, Value.live(joined), {
          origin: `the ${distro} configuration of ${name}`,
          pools: [pool],
        }),
      );
    }
  }
  return distinct.size > 0 ? [...distinct.values()].flat() : undefined;
}

async function podSettings({ kube, change }: LiveContext): Promise<Setting[] | undefined> {
  const generates = change.head.distribution !== 'other';
  const settings = (await controlPlanePods(kube)).flatMap((pod) => {
    const component = COMPONENTS.find((name) => name === pod.metadata.labels?.component);
    const flags = commandOf(pod).filter((word) => word.startsWith('-'));
    return component ? readArguments(component, Value.live(flags), { origin: `the pod ${pod.metadata.name}` }) : [];
  });
  return settings.length > 0 ? settings.filter(({ name }) => !generates || !GENERATED.includes(name)) : undefined;
}

/** One kubelet for each pool. */
async function kubeletSettings({ kube, snapshot }: LiveContext): Promise<Setting[] | undefined> {
  const samples = [...new Map(snapshot.nodes.filter(({ ready }) => ready).map((node) => [node.pool, node])).values()];
  const answers = await Promise.all(
    samples.map(async ({ name, pool }) => {
      const { status, body } = await probe(kube, `/api/v1/nodes/${name}/proxy/configz`);
      const gates = status === 200 ? Value.live(body as Json).get('kubeletconfig', 'featureGates') : undefined;
      return status === 200
        ? [readFeatureGates('kubelet', gates, { origin: `the kubelet configuration of ${name}`, pools: [pool] })]
        : [];
    }),
  );
  return answers.flat().length > 0 ? answers.flat(2) : undefined;
}

export async function settingResults(context: LiveContext): Promise<Result[]> {
  const { change, platform, snapshot, kube } = context;
  if (platform.appliesSettings) return [];
  const stored = distroSettings(snapshot.nodes) ?? (await platform.storedSettings?.(kube));
  const [servers, kubelets] = stored
    ? [stored, []]
    : await Promise.all([podSettings(context), kubeletSettings(context)]);
  const settings = [...(servers ?? []), ...(kubelets ?? [])];
  const findings = new Map<string | undefined, Finding>();
  for (const setting of settings) {
    // It runs with this now, so a name that the tables lack is a vendor's own.
    const runsDespite = change.from && judgeSetting(setting, [change.from], settings);
    const finding =
      runsDespite && runsDespite.message.includes('none of that name')
        ? undefined
        : judgeSetting(setting, versionsOf(change, setting), settings);
    if (!finding || findings.has(finding.subject)) continue;
    findings.set(finding.subject, { ...finding, place: undefined, message: `In the live cluster: ${finding.message}` });
  }
  return [
    ...findings.values(),
    ...(servers ? [] : ['the flags that the control plane runs with: its pods are not visible']),
    ...(kubelets ? [] : ['the feature gates that the kubelets run with: their /configz is not visible']),
  ];
}
