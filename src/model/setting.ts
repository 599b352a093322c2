import type { Place } from './place.js';

export type Component =
  | 'kube-apiserver'
  | 'kube-controller-manager'
  | 'kube-scheduler'
  | 'kubelet'
  | 'kube-proxy'
  | 'kubeadm'
  | 'rke2'
  | 'k3s';

/** One thing that the user's files set on a component. */
export interface Setting {
  readonly component: Component;
  /** A `config-api` is named by its `apiVersion`, and its value is the kind. */
  readonly kind: 'flag' | 'feature-gate' | 'admission-plugin' | 'config-api' | 'config-field';
  /** A flag has no leading dashes. */
  readonly name: string;
  readonly value: string | undefined;
  readonly place: Place;
  /** Where the user keeps it, for the fix: `apiServer.extraArgs`. */
  readonly origin: string;
  /** The pools that it is set on. Default: every pool that runs the component. */
  readonly pools?: readonly string[];
}
