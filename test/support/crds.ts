// CustomResourceDefinitions: upstream's, from the folder in SKEWLINE_TEST_CRDS, else open schemas for the same kinds.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import type { ApiClient } from './api-client.js';
import { waitFor } from './daemon.js';

const CLUSTER_API = ['v1beta1', 'v1beta2'];
const KINDS = {
  'cluster-api': [
    {
      group: 'cluster.x-k8s.io',
      versions: CLUSTER_API,
      kinds: ['Cluster', 'ClusterClass', 'Machine', 'MachineDeployment', 'MachinePool', 'MachineSet'],
    },
    { group: 'controlplane.cluster.x-k8s.io', versions: CLUSTER_API, kinds: ['KubeadmControlPlane'] },
  ],
  'eks-anywhere': [
    {
      group: 'anywhere.eks.amazonaws.com',
      versions: ['v1alpha1'],
      kinds: ['Cluster', 'TinkerbellMachineConfig', 'VSphereDatacenterConfig', 'VSphereMachineConfig'],
    },
  ],
  rancher: [
    { group: 'provisioning.cattle.io', versions: ['v1'], kinds: ['Cluster'] },
    { group: 'rke.cattle.io', versions: ['v1'], kinds: ['RKEControlPlane'] },
  ],
  'system-upgrade': [{ group: 'upgrade.cattle.io', versions: ['v1'], kinds: ['Plan'] }],
};

/**
 * Installs a project's CRDs. No conversion webhook runs, so where a kind has several versions, name the one
 * that the test uses: it becomes the only one. Otherwise the storage version's schema would prune the others' fields.
 */
export async function installCrds(api: ApiClient, project: keyof typeof KINDS, version?: string): Promise<void> {
  const definitions =
    upstreamCrds(project) ??
    KINDS[project].flatMap(({ group, versions, kinds }) => kinds.map((kind) => openCrd(group, kind, versions)));
  for (const { spec } of definitions) {
    const chosen = spec.versions.find((candidate: any) => candidate.name === version);
    if (chosen) spec.versions = [{ ...chosen, served: true, storage: true }];
  }
  await installDefinitions(api, definitions);
}

export async function installDefinitions(api: ApiClient, definitions: any[]): Promise<void> {
  await api.apply(...definitions.map((definition) => ({ ...definition, status: undefined })));
  for (const { spec } of definitions) {
    const collection = `/apis/${spec.group}/${spec.versions.at(-1).name}/${spec.names.plural}`;
    await waitFor(collection, async () => (await api.send('GET', collection)).status === 200);
  }
}

/** A namespaced kind with a status subresource that accepts any fields. */
export function openCrd(group: string, kind: string, versions: string[], plural = pluralOf(kind)) {
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind, plural },
      versions: versions.map((name) => ({
        name,
        served: true,
        storage: name === versions.at(-1),
        subresources: { status: {} },
        schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
      })),
    },
  };
}

function pluralOf(kind: string): string {
  return kind.toLowerCase() + (kind.endsWith('s') ? 'es' : 's');
}

function upstreamCrds(project: string): any[] | undefined {
  if (!process.env.SKEWLINE_TEST_CRDS) return undefined;
  const folder = path.join(process.env.SKEWLINE_TEST_CRDS, project);
  return fs
    .readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => parse(fs.readFileSync(path.join(folder, name), 'utf8'), { uniqueKeys: false }));
}
