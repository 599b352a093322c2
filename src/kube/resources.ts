// The built-in kinds that Skewline reads. Lists and watches keep only the fields named here.
import type { KubeObject, Resource } from '../model/kube.js';

export interface Condition {
  readonly type: string;
  readonly status: string;
  readonly reason?: string;
  readonly message?: string;
  readonly lastTransitionTime?: string;
}

export interface Node extends KubeObject {
  readonly spec?: {
    readonly unschedulable?: boolean;
    readonly providerID?: string;
    readonly taints?: readonly { readonly key: string; readonly value?: string; readonly effect: string }[];
  };
  readonly status?: {
    readonly conditions?: readonly Condition[];
    readonly addresses?: readonly { readonly type: string; readonly address: string }[];
    readonly nodeInfo?: {
      readonly kubeletVersion?: string;
      readonly containerRuntimeVersion?: string;
      readonly machineID?: string;
      readonly systemUUID?: string;
      readonly bootID?: string;
      readonly osImage?: string;
      readonly operatingSystem?: string;
      readonly architecture?: string;
    };
  };
}

export interface Pod extends KubeObject {
  readonly spec?: {
    readonly nodeName?: string;
    /** Slimmed to the emptyDir volumes. */
    readonly volumes?: readonly { readonly name?: string; readonly emptyDir?: object }[];
  };
  /** Slimmed to the Ready condition. */
  readonly status?: { readonly phase?: string; readonly conditions?: readonly Condition[] };
}

export interface LabelSelector {
  readonly matchLabels?: Readonly<Record<string, string>>;
  readonly matchExpressions?: readonly {
    readonly key: string;
    readonly operator: string;
    readonly values?: readonly string[];
  }[];
}

export interface Budget extends KubeObject {
  readonly spec?: {
    readonly selector?: LabelSelector;
    readonly minAvailable?: number | string;
    readonly maxUnavailable?: number | string;
    readonly unhealthyPodEvictionPolicy?: string;
  };
  readonly status?: {
    readonly observedGeneration?: number;
    readonly disruptionsAllowed?: number;
    readonly currentHealthy?: number;
    readonly desiredHealthy?: number;
    readonly expectedPods?: number;
    readonly conditions?: readonly Condition[];
  };
}

export const MIRROR_ANNOTATION = 'kubernetes.io/config.mirror';

export function isReady(object: Node | Pod): boolean {
  return object.status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True') ?? false;
}

function slimNode({ metadata, spec, status }: Node): Node {
  return {
    metadata: { ...metadata, managedFields: undefined },
    spec,
    status: {
      conditions: status?.conditions?.filter(({ type }) => type === 'Ready'),
      addresses: status?.addresses,
      nodeInfo: status?.nodeInfo,
    },
  };
}

function slimPod({ metadata, spec, status }: Pod): Pod {
  const { name, namespace, uid, resourceVersion, deletionTimestamp, labels, ownerReferences } = metadata;
  const mirror = metadata.annotations?.[MIRROR_ANNOTATION];
  const annotations = mirror === undefined ? undefined : { [MIRROR_ANNOTATION]: mirror };
  return {
    metadata: { name, namespace, uid, resourceVersion, deletionTimestamp, labels, annotations, ownerReferences },
    spec: { nodeName: spec?.nodeName, volumes: spec?.volumes?.filter(({ emptyDir }) => emptyDir) },
    status: { phase: status?.phase, conditions: status?.conditions?.filter(({ type }) => type === 'Ready') },
  };
}

function nameOnly({ metadata: { name, namespace, uid, resourceVersion } }: KubeObject): KubeObject {
  return { metadata: { name, namespace, uid, resourceVersion } };
}

export const NODES: Resource = { apiVersion: 'v1', plural: 'nodes', slim: slimNode };
export const PODS: Resource = { apiVersion: 'v1', plural: 'pods', slim: slimPod };
export const DAEMON_SETS: Resource = { apiVersion: 'apps/v1', plural: 'daemonsets', slim: nameOnly };
export const BUDGETS: Resource = { apiVersion: 'policy/v1', plural: 'poddisruptionbudgets' };
/** Before Kubernetes 1.21. */
export const BETA_BUDGETS: Resource = { ...BUDGETS, apiVersion: 'policy/v1beta1' };
