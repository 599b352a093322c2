// Feature gates and admission plugins, from the source of each minor's newest patch.
import { FIRST_MINOR, spans, spanTable } from './versions.js';

const GATE_FILES = [
  'apiserver/pkg/features',
  'apiextensions-apiserver/pkg/features',
  'controller-manager/pkg/features',
  'client-go/features/known_features.go',
  'component-base/logs',
  'component-base/metrics/features',
  'component-base/zpages/features',
  'kubernetes/pkg/features/kube_features.go',
  'kubernetes/pkg/features/versioned_kube_features.go',
];

/** A map entry: one specification, or a list of them by version. */
const ENTRY = /^\t+(?:\w+\.)?(\w+): +\{((?:[^{}]|\{[^{}]*\})*)\}/gm;

/** Each gate's default, and whether it is locked to it. */
function readGates(texts, minor) {
  const constants = new Map();
  for (const [, constant, name] of texts.join('\n').matchAll(/(\w+)(?: +[\w.]*Feature)? += "(\w+)"/g)) {
    constants.set(constant, name);
  }
  const gates = new Map();
  for (const [, constant, body] of texts.join('\n').matchAll(ENTRY)) {
    const stages = (body.match(/\{[^{}]*\}/g) ?? [body]).filter((stage) => /Default: +\w/.test(stage));
    const stage = stages.findLast((text) => Number(/MustParse\("1\.(\d+)/.exec(text)?.[1] ?? 0) <= minor);
    if (!stage) continue;
    const state = { on: /\bDefault: +true/.test(stage), locked: /LockToDefault: +true/.test(stage) };
    gates.set(constants.get(constant) ?? constant, state);
  }
  return gates;
}

/** Each gate as `[known, lockedOn, lockedOff]`, with empty spans left off the end. */
function gateTable(byMinor, since) {
  const minors = [...byMinor.keys()];
  const known = spanTable(new Map([...byMinor].map(([minor, gates]) => [minor, new Set(gates.keys())])), since);
  const rows = Object.entries(known).map(([name, span]) => {
    const lockedTo = (on) =>
      spans(minors, (minor) => {
        const gate = byMinor.get(minor).get(name);
        return Boolean(gate?.locked) && gate.on === on;
      });
    const row = [span, lockedTo(true), lockedTo(false)];
    return [name, row.slice(0, row.findLastIndex(Boolean) + 1)];
  });
  return Object.fromEntries(rows.filter(([, row]) => row.length > 0));
}

export function gateTables(sources, probes) {
  const read = (paths) =>
    new Map(
      sources.map(({ minor, goFiles }) => [
        minor,
        readGates(
          paths.flatMap((path) => goFiles(path)),
          minor,
        ),
      ]),
    );
  const gates = read(GATE_FILES);
  // A gate that the source has and the binary lacks came in a later patch, or is not wired into the components.
  const firstPatch = new Map();
  for (const probe of probes) {
    const inSource = gates.get(probe.minor);
    const isLater = sources.find(({ minor }) => minor === probe.minor).patch > probe.patch;
    for (const name of probe.unknownGates([...inSource].map(([gate, { on }]) => `${gate}=${on}`))) {
      firstPatch.set(`${name} ${probe.minor}`, isLater && probe.patch + 1);
    }
    const missed = [...probe.help('kube-apiserver').matchAll(/(\w+)=true\|false \(/g)]
      .map(([, name]) => name)
      .filter((name) => !inSource.has(name) && !/^All(Alpha|Beta)$/.test(name));
    if (missed.length > 0 && probe.minor >= FIRST_MINOR)
      throw new Error(`${probe.name} lists gates that GATE_FILES lack: ${missed.join(', ')}`);
  }
  const since = (name, minor) => firstPatch.get(`${name} ${minor}`) ?? gates.get(minor).has(name);
  return {
    components: { AllAlpha: ['..'], AllBeta: ['..'], ...gateTable(gates, since) },
    kubeadm: gateTable(read(['kubernetes/cmd/kubeadm/app/features/features.go'])),
  };
}

export function admissionTable(sources, probes) {
  const pluginsOf = ({ minor, goFiles }) => {
    const help = probes.find((probe) => probe.minor === minor)?.help('kube-apiserver');
    if (help) return /list of admission plugins: ([\w, ]+)\./.exec(help)[1].split(', ');
    const text = [...goFiles('kubernetes/plugin/pkg/admission'), ...goFiles('apiserver/pkg/admission/plugin')].join(
      '\n',
    );
    return [...text.matchAll(/\b(?:PluginName|Deny\w+)(?: string)? += "([A-Z]\w+)"/g)].map(([, name]) => name);
  };
  return spanTable(new Map(sources.map((source) => [source.minor, new Set(pluginsOf(source))])));
}
