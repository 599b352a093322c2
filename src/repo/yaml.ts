import { isAlias, isMap, isScalar, isSeq, LineCounter, parseAllDocuments, type Document } from 'yaml';
import { UnreadableError } from '../model/errors.js';
import type { Place } from '../model/place.js';
import { Value, type Entry } from '../model/value.js';

/** YAML or JSON, one Value a document. Throws UnreadableError. */
export function parseYaml(text: string, file: string): Value[] {
  const lines = new LineCounter();
  const placeAt = (offset: number | undefined): Place => ({ file, line: lines.linePos(offset ?? 0).line || 1 });

  function convertDocument(document: Document.Parsed): Value {
    const anchors = new Map<string, Value>();

    function convert(node: unknown, near: Place): Value {
      if (isAlias(node)) {
        const target = anchors.get(node.source);
        if (target) return target;
        throw new UnreadableError('An alias has no anchor.', placeAt(node.range?.[0]), 'Define the anchor first.');
      }
      if (!isScalar(node) && !isSeq(node) && !isMap(node)) return Value.from(null, near);
      const place = placeAt(node.range?.[0]);
      let value: Value;
      if (isSeq(node)) {
        value = new Value({ kind: 'list', items: node.items.map((item) => convert(item, place)) }, place);
      } else if (isMap(node)) {
        const merged: Entry[] = [];
        const own: Entry[] = [];
        for (const pair of node.items) {
          const key = convert(pair.key, place);
          const part = convert(pair.value, key.place);
          if (key.text !== '<<') own.push({ key: key.text ?? '', place: key.place, value: part });
          else merged.push(...[part, ...part.items].reverse().flatMap((map) => map.entries));
        }
        value = Value.map([...merged, ...own], place);
      } else {
        const raw = text.slice(node.range?.[0], node.range?.[1]);
        const { value: data, tag } = node;
        const plain = typeof data === 'string' || typeof data === 'number' || typeof data === 'boolean';
        const content = { data: plain ? data : null, text: typeof data === 'string' ? data : raw, tag };
        value = new Value({ kind: 'scalar', ...content, source: raw.includes('\n') ? raw : undefined }, place);
      }
      if (node.anchor) anchors.set(node.anchor, value);
      return value;
    }

    const [error] = document.errors;
    if (error)
      throw new UnreadableError(
        `This is not valid YAML: ${error.message}.`,
        placeAt(error.pos[0]),
        'Correct the syntax.',
      );
    return convert(document.contents, placeAt(document.range[0]));
  }

  const documents = parseAllDocuments(text, { lineCounter: lines, prettyErrors: false, uniqueKeys: false });
  return documents.map(convertDocument).filter((document) => document.get());
}
