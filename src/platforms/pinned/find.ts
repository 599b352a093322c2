// Kubernetes versions in files that no other reader knows.
import { UnreadableError } from '../../model/errors.js';
import { pinAt, pinOf, type Pin } from '../../model/pin.js';
import type { Source } from '../../model/source.js';
import type { Value } from '../../model/value.js';
import { DATA_FILE } from '../../repo/files.js';
import { assignmentsIn } from './assignments.js';
import { isEnvironmentPin, isKubernetesPin, MENTION } from './keys.js';

export interface Sighting {
  readonly pin: Pin;
  /** The variable or key, to tell a default from what overrides it. */
  readonly key: string;
  /** Tells the clusters of one file apart. */
  readonly block: string;
  readonly name?: string | undefined;
  readonly isDefault?: boolean;
}

const SEARCHED = /\.(ya?ml|json|tf|tfvars|tofu|hcl|env|toml|ini)$|(^|\/)(group|host)_vars\/[^.]*$/i;
/** Tests, documents and tools' own settings name versions too. */
const NO_CLUSTER =
  /(^|\/)(\.(github|gitea|forgejo|gitlab|circleci|devcontainer|taskfiles|woodpecker|terraform|archive)|docs?|examples?|samples?|tests?|testdata|fixtures|e2e|molecule|vendor|node_modules|crds)\/|(^|\/)(\.gitlab-ci|\.?mise|\.pre-commit-config|\.?renovate|Taskfile|Chart|package(-lock)?|devbox|aqua|\.drone|\.travis|docker-compose)[^/]*$|\.(example|sample|tfstate|schema)\b/;
/** Objects that the other platforms read, wherever their versions are overridden. */
const READ_ELSEWHERE =
  /cluster\.x-k8s\.io\/|anywhere\.eks\.amazonaws\.com\/|(provisioning|upgrade)\.cattle\.io\/|^kubeadm\.k8s\.io\/|^tuppr\./;
const CLUSTER_RESOURCE = /^resource \w+_(eks|kubernetes|container|kapsule|k8s|lke)_cluster /;

/** Documents whose version has a place of its own. */
function knownPlace(document: Value): Value | undefined {
  const api = document.get('apiVersion')?.text ?? '';
  if (api.startsWith('eksctl.io/')) return document.get('metadata', 'version');
  if (api.startsWith('k0sctl.')) return document.get('spec', 'k0s', 'version');
  if (api.startsWith('kops')) return document.get('spec', 'kubernetesVersion');
  return undefined;
}

function inTree(value: Value, path: readonly string[], block: string): Sighting[] {
  const { text, place } = value;
  const talosKubelet =
    path.slice(-2).join('.') === 'kubelet.image' ? /siderolabs\/kubelet:(v[\w.]+)/.exec(text ?? '')?.[1] : undefined;
  if (talosKubelet) return [{ pin: pinAt(talosKubelet, place), key: 'kubelet', block }];
  if (text !== undefined) {
    const key = path.at(-1) ?? '';
    if (isKubernetesPin(path, text)) return [{ pin: pinOf(value), key, block }];
    return isEnvironmentPin(path, text) ? [{ pin: pinOf(value), key, block: `${block}.${key}` }] : [];
  }
  return [
    ...value.items.flatMap((item, index) => inTree(item, path, `${block}.${item.get('name')?.text ?? index}`)),
    ...value.entries.flatMap(({ key, value: inner }) =>
      inTree(inner, [...path, key], inner.text === undefined ? `${block}.${key}` : block),
    ),
  ];
}

function inDocument(document: Value, index: number): Sighting[] {
  const api = document.get('apiVersion')?.text;
  if (READ_ELSEWHERE.test(api ?? '') || document.get('kind')?.text === 'CustomResourceDefinition') return [];
  const own = knownPlace(document);
  const named = own ? document.get('metadata', 'name') : (document.get('clusterName') ?? document.get('cluster_name'));
  const name = /^[\w.-]+$/.test(named?.text ?? '') ? named?.text : undefined;
  const block = name ?? document.get('metadata', 'name')?.text ?? String(index);
  if (own?.text !== undefined && !/^(auto|latest|default)$/.test(own.text))
    return [{ pin: pinOf(own), key: 'version', block, name }];
  return inTree(document, [], block).map((sighting) => ({
    ...sighting,
    name: sighting.block === block ? name : undefined,
  }));
}

function inLines(text: string, file: string): Sighting[] {
  return assignmentsIn(text, file).flatMap(({ block, parent = '', key, text: value, place }) => {
    const map = parent === 'default' ? block.replace(/^variable /, '') : parent;
    if (isEnvironmentPin([map, key], value))
      return [{ pin: pinAt(value, place), key: map, block: `${map}.${key}`, isDefault: parent === 'default' }];
    const variable = key === 'default' ? /^variable (.*)/.exec(block)?.[1] : undefined;
    const name = variable ?? (key === 'version' && CLUSTER_RESOURCE.test(block) ? 'kubernetes_version' : key);
    const isNodePool = /node_?(pool|group)/.test(block) && variable === undefined;
    return isKubernetesPin([name], value) && !isNodePool
      ? [{ pin: pinAt(value, place), key: name, block, isDefault: variable !== undefined }]
      : [];
  });
}

/** A template or a broken file cannot be parsed, but a version on a line of its own can still be read. */
function inBrokenYaml(text: string, file: string): Sighting[] {
  return inLines(text.replace(/^(\s*[\w-]+):[ \t]+(?=["']?v?1\.)/gm, '$1='), file).filter(({ pin }) => pin.version);
}

function inFile(source: Source, file: string): Sighting[] {
  const text = source.text(file) ?? '';
  if (!DATA_FILE.test(file) && !/_vars\/[^.]*$/.test(file)) return inLines(text, file);
  try {
    return source.documents(file).flatMap(inDocument);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    const lines = inBrokenYaml(text, file);
    const holdsCluster =
      lines.length > 0 ||
      /^\s*(kubernetesVersion|kubernetes_version|kube_version):|^apiVersion: (eksctl|k0sctl|kops)/m.test(text);
    if (holdsCluster && !/\{[{%]|#\{|<%/.test(text)) throw error;
    return lines;
  }
}

/** `isTaken` tells the files that another platform has read. */
export function findPins(source: Source, isTaken: (file: string) => boolean): Sighting[] {
  // A version is 1.13 or later, so a file with no such number can be passed over unparsed.
  const hasNumber = new Set(source.containing(/\b1\.[1-5]\d|v1\.[1-5]\d|ENC\[|ANSIBLE_VAULT/, SEARCHED));
  return source
    .containing(MENTION, SEARCHED)
    .filter((file) => hasNumber.has(file) && !NO_CLUSTER.test(file) && !isTaken(file))
    .flatMap((file) =>
      /^kind: CustomResourceDefinition$/m.test(
        source.attempt(() => source.text(file)) ?? 'kind: CustomResourceDefinition',
      )
        ? []
        : file,
    )
    .flatMap((file) => source.attempt(() => inFile(source, file)) ?? [])
    .map((sighting) =>
      /(^|\/)roles\/.*\/defaults\//.test(sighting.pin.place.file) ? { ...sighting, isDefault: true } : sighting,
    );
}
