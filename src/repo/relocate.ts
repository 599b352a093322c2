// A tool's output has no lines that the user could edit. This finds the ones that it came from.
import type { Place } from '../model/place.js';
import { Value } from '../model/value.js';

export interface Origin {
  /** Where an object stands, for whatever cannot be traced. */
  readonly place: Place;
  /** The same object as far as it could be worked out without the tool. */
  readonly traced?: Value | undefined;
  /** Values that the tool was given, the strongest first. */
  readonly inputs: readonly Value[];
  /** The template's own text. */
  readonly template?: string | undefined;
}

interface Leaf {
  readonly key: string;
  readonly text: string;
  readonly place: Place;
}

function leavesOf(value: Value, key = ''): Leaf[] {
  if (value.text !== undefined) return [{ key, text: value.text, place: value.place }];
  return [
    ...value.items.flatMap((item) => leavesOf(item, key)),
    ...value.entries.flatMap((e) => leavesOf(e.value, e.key)),
  ];
}

export function relocate(rendered: Value, origin: Origin): Value {
  const leaves = origin.inputs.flatMap((input) => leavesOf(input));
  const lines = origin.template?.split('\n') ?? [];
  const inTemplate = (test: (line: string) => boolean): Place | undefined => {
    const index = lines.findIndex(test);
    return index < 0 ? undefined : { file: origin.place.file, line: index + 1 };
  };

  function placeOf(key: string, text: string): Place | undefined {
    const telling = text.length > 3 && !/^(true|false)$/.test(text);
    const equal = leaves.filter((leaf) => leaf.text === text);
    return (
      inTemplate((line) => line.includes(`${key}:`) && line.includes(text) && !line.includes('{{')) ??
      equal.find((leaf) => leaf.key === key)?.place ??
      (telling ? (equal.find((leaf) => /version/i.test(leaf.key)) ?? equal[0])?.place : undefined) ??
      leaves.find((leaf) => /\d\.\d/.test(leaf.text) && text.includes(leaf.text))?.place ??
      inTemplate((line) => line.includes(`${key}:`))
    );
  }

  function move(value: Value, traced: Value | undefined, key: string, near: Place): Value {
    const { content } = value;
    const place = traced?.place ?? near;
    if (content.kind === 'list') {
      return new Value(
        { kind: 'list', items: content.items.map((item, i) => move(item, traced?.items[i], key, place)) },
        place,
      );
    }
    if (content.kind === 'scalar') {
      if (traced?.text === content.text) return traced;
      return new Value({ ...content, source: undefined }, placeOf(key, content.text) ?? place);
    }
    const entries = value.entries.map((entry) => {
      const own = traced?.entry(entry.key);
      const moved = move(entry.value, own?.value, entry.key, own?.place ?? place);
      return { key: entry.key, place: own?.place ?? moved.place, value: moved };
    });
    return Value.map(entries, place);
  }
  return move(rendered, origin.traced, '', origin.place);
}
