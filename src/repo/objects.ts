import type { Value } from '../model/value.js';
import type { Files } from './files.js';

/** The Kubernetes objects that a reader asks for, and how to spot them without parsing. */
export interface Wanted {
  readonly text: RegExp;
  has(object: Value): boolean;
}

export function groupOf(object: Value): string {
  return /^[^/]*(?=\/)/.exec(object.get('apiVersion')?.text ?? '')?.[0] ?? '';
}

export function wantedGroups(groups: readonly string[]): Wanted {
  const names = groups.map((group) => group.replaceAll('.', '\\.')).join('|');
  return {
    // Also through an alias, and in JSON that escapes its slashes.
    text: new RegExp(`(?:${names})\\\\?/v\\d`),
    has: (object) => !!object.get('kind') && groups.some((group) => `.${groupOf(object)}`.endsWith(`.${group}`)),
  };
}

export function unlisted(document: Value): Value[] {
  const isList =
    document.content.kind === 'list' || (document.get('kind')?.text?.endsWith('List') && document.get('items'));
  return isList ? (document.get('items') ?? document).items.flatMap(unlisted) : [document];
}

/** Definitions of the wanted kinds are large, and hold no cluster. */
const notADefinition = ({ source }: RegExp): RegExp =>
  new RegExp(`^(?![^]*\\nkind: CustomResourceDefinition\\n)[^]*?(?:${source})`);

/** Throws UnreadableError. */
export function objectsIn(files: Files, file: string, wanted: Wanted): Value[] {
  return files
    .documents(file, notADefinition(wanted.text))
    .flatMap(unlisted)
    .filter((object) => wanted.has(object));
}

/** Every object of a group in the repository, leaving out broken files. */
export function findObjects(files: Files, group: string): Value[] {
  const wanted = wantedGroups([group]);
  return files
    .containing(wanted.text)
    .flatMap((file) => files.documentsIfReadable(file, notADefinition(wanted.text)))
    .flatMap(unlisted)
    .filter((object) => wanted.has(object));
}
