import type { Cluster } from '../model/cluster.js';
import { FindingError } from '../model/errors.js';
import { KubeError, type Access, type Kube, type KubeObject } from '../model/kube.js';

interface Secret extends KubeObject {
  readonly data?: { readonly value?: string };
}

const opened = new WeakMap<Access, Map<string, Kube>>();

export function managementOf(access: Access): Kube {
  if (access.management) return access.management;
  throw new FindingError({
    rule: 'unreachable',
    message: 'There is no kubeconfig for the management cluster.',
    fix: 'Give one whose current context is the management cluster, or name that context in managementContext.',
  });
}

async function keptKubeconfig(management: Kube, namespace: string, clusterName: string): Promise<string | undefined> {
  try {
    const secrets = { apiVersion: 'v1', plural: 'secrets', namespace };
    return (await management.get<Secret>(secrets, `${clusterName}-kubeconfig`))?.data?.value;
  } catch (error) {
    if (error instanceof KubeError && error.status === 403) return undefined;
    throw error;
  }
}

/**
 * The cluster itself: by its `context`, else by the kubeconfig that Cluster API keeps for it.
 * Absent if that Secret is missing or may not be read.
 */
export async function workloadClusterOf(cluster: Cluster, access: Access): Promise<Kube | undefined> {
  if (access.cluster) return access.cluster;
  const [namespace = '', clusterName = ''] = (cluster.machinesOf ?? cluster.identity ?? '').split('/');
  const encoded = await keptKubeconfig(managementOf(access), namespace, clusterName);
  if (encoded === undefined) return undefined;
  // By content, since Cluster API renews the certificate in it.
  const known = opened.get(access) ?? new Map<string, Kube>();
  opened.set(access, known);
  const kube = known.get(encoded) ?? (await access.open(Buffer.from(encoded, 'base64').toString()));
  known.set(encoded, kube);
  return kube;
}
