import { UnreadableError } from '../model/errors.js';
import type { Manifest, Source } from '../model/source.js';
import type { Value } from '../model/value.js';
import type { Revision } from './revision.js';
import { parseYaml } from './yaml.js';

const DATA_FILE = /\.(ya?ml|json)$/i;

function manifestOf(value: Value): Manifest[] {
  const apiVersion = value.get('apiVersion')?.text;
  const kind = value.get('kind')?.text;
  if (apiVersion === undefined || kind === undefined) return [];
  if (kind === 'List') return value.get('items')?.items.flatMap(manifestOf) ?? [];
  const group = apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
  const name = value.get('metadata', 'name')?.text;
  const namespace = value.get('metadata', 'namespace')?.text;
  return [
    { apiVersion, group, kind, name, namespace, value, files: [value.place.file], scope: undefined, owner: undefined },
  ];
}

export function createSource(revision: Revision): Source {
  const present = new Set(revision.files);
  const texts = new Map<string, string | undefined>();
  const parsed = new Map<string, readonly Value[]>();
  const problems: UnreadableError[] = [];
  const source: Source = {
    files: revision.files,
    problems,
    has: (file) => present.has(file),
    text(file) {
      if (!texts.has(file)) texts.set(file, revision.read(file)?.toString().replaceAll('\r\n', '\n'));
      return texts.get(file);
    },
    containing: (text, names = DATA_FILE) =>
      revision.files.filter((file) => names.test(file) && text.test(source.text(file) ?? '')),
    documents(file) {
      const documents = parsed.get(file) ?? parseYaml(source.text(file) ?? '', file);
      parsed.set(file, documents);
      return documents;
    },
    manifests(groups) {
      const files = source.containing(new RegExp(`(${groups.join('|')})/`));
      const objects = files.flatMap((file) => source.attempt(() => source.documents(file)) ?? []).flatMap(manifestOf);
      return Promise.resolve(objects.filter(({ group }) => groups.some((g) => `.${group}`.endsWith(`.${g}`))));
    },
    ownerOf: () => undefined,
    attempt(read) {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof UnreadableError)) throw error;
        problems.push(error);
        return undefined;
      }
    },
  };
  return source;
}
