// The APIs that the API server serves, and those of the components' config files. Keys are `apiVersion Kind`.
import { parse } from 'yaml';
import { spanTable } from './versions.js';

/** Each kind that can be created, with its resource, from the release's OpenAPI document. It has every API turned on. */
function documentedKinds(source) {
  const kinds = new Map();
  for (const [path, { post }] of Object.entries(
    JSON.parse(source.read('kubernetes/api/openapi-spec/swagger.json')).paths,
  )) {
    const type = post?.['x-kubernetes-group-version-kind'];
    if (!type || path.includes('{name}')) continue;
    kinds.set(`${[type.group, type.version].filter(Boolean).join('/')} ${type.kind}`, path.split('/').at(-1));
  }
  return kinds;
}

/** What Pluto knows of APIs that were gone before the first OpenAPI document read here. */
function earlyRemovals(pluto, firstMinor) {
  const { 'deprecated-versions': entries } = parse(pluto.read('versions.yaml'));
  return entries
    .filter(({ component, kind }) => component === 'k8s' && !kind.endsWith('List'))
    .map((entry) => [`${entry.version} ${entry.kind}`, Number(entry['removed-in']?.split('.')[1])])
    .filter(([, minor]) => minor <= firstMinor);
}

export function apiTables(sources, pluto) {
  const byMinor = new Map(sources.map((source) => [source.minor, documentedKinds(source)]));
  const served = spanTable(new Map([...byMinor].map(([minor, kinds]) => [minor, new Set(kinds.keys())])));
  for (const [key, minor] of earlyRemovals(pluto, sources[0].minor)) served[key] ??= `..${minor}`;
  const resources = [...byMinor.values()].flatMap((kinds) =>
    [...kinds].map(([key, name]) => [name, key.split(' ')[1]]),
  );
  return { served: Object.fromEntries(Object.entries(served).sort()), kinds: Object.fromEntries(resources.sort()) };
}

const CONFIG_FOLDERS = [
  'apiserver/pkg/apis/apiserver',
  'apiserver/pkg/apis/audit',
  'apiserver/pkg/apis/config',
  'apiserver/pkg/admission/plugin',
  'kubernetes/plugin/pkg/admission',
  'kubernetes/cmd/kubeadm/app/apis/kubeadm',
  'kube-scheduler/config',
  'kubelet/config',
  'pod-security-admission/admission/api',
];

/** The kinds that one register.go adds to a scheme. */
function registeredKinds(text) {
  const constant = (name) => new RegExp(`\\b${name} += "([^"]+)"`).exec(text)?.[1];
  const apiVersion = (variable) => {
    const [, group, version] =
      new RegExp(`\\b${variable} += schema.GroupVersion\\{Group: (\\w+), Version: "(\\w+)"`).exec(text) ?? [];
    return version && constant(group) && `${constant(group)}/${version}`;
  };
  const plain = [...text.matchAll(/AddKnownTypes\((\w+),([^)]*)\)/g)].flatMap(([, variable, types]) =>
    [...types.matchAll(/&(\w+)\{/g)].map(([, kind]) => [variable, kind]),
  );
  const renamed = [...text.matchAll(/(\w+)\.WithKind\("(\w+)"\)/g)].map(([, variable, kind]) => [variable, kind]);
  return [...plain, ...renamed]
    .filter(([variable, kind]) => apiVersion(variable) && /(Config|Configuration|Policy|Admission)$/.test(kind))
    .map(([variable, kind]) => `${apiVersion(variable)} ${kind}`);
}

/** kubeadm keeps the types of APIs that it refuses, to migrate them or until they are ready. */
function refusedByKubeadm(source) {
  const text = source.goFiles('kubernetes/cmd/kubeadm/app/util/config/common.go').join('');
  const lists = text.match(/(oldKnown|experimental)APIVersions := .*\{\n[^]*?\n\t\}/g) ?? [];
  return lists.join('').match(/kubeadm\.k8s\.io\/\w+/g) ?? [];
}

export function configApiTable(sources) {
  const kindsOf = (source) => {
    const refused = refusedByKubeadm(source);
    return CONFIG_FOLDERS.flatMap((folder) => source.goFiles(folder, /\/v\d\w*\/register\.go$/))
      .flatMap(registeredKinds)
      .filter((key) => !refused.includes(key.split(' ')[0]));
  };
  return spanTable(new Map(sources.map((source) => [source.minor, new Set(kindsOf(source))])));
}
