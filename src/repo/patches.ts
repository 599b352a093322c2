// Patches on Values, so that what a patch sets keeps the patch's line.
import { Value } from '../model/value.js';

export function pointerPath(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** One JSON Patch operation. Without `value`, it removes. */
export function withOperation(
  root: Value | undefined,
  path: readonly string[],
  op: string,
  value?: Value,
): Value | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  const place = root?.place ?? value?.place;
  if (!place) return undefined;
  if (root?.content.kind === 'list' || /^(-|\d+)$/.test(step)) {
    const items = root?.items ?? [];
    const index = step === '-' ? items.length : Number(step);
    const item = withOperation(items[index], rest, op, value);
    const inserts = op === 'add' && rest.length === 0;
    return new Value({ kind: 'list', items: items.toSpliced(index, inserts ? 0 : 1, ...(item ? [item] : [])) }, place);
  }
  const part = withOperation(root?.get(step), rest, op, value);
  const others = (root?.entries ?? []).filter(({ key }) => key !== step);
  return Value.map(part ? [...others, { key: step, place: part.place, value: part }] : others, place);
}

/** A JSON merge patch: maps merge, a null removes, and anything else replaces. */
export function merged(target: Value | undefined, patch: Value): Value {
  if (patch.content.kind !== 'map' || target?.content.kind !== 'map') return patch;
  const entries = new Map(target.content.entries);
  for (const entry of patch.entries) {
    if (entry.value.get()) entries.set(entry.key, { ...entry, value: merged(target.get(entry.key), entry.value) });
    else entries.delete(entry.key);
  }
  return Value.map(entries.values(), target.place);
}

/** The same tree with each scalar passed through `change`. */
export function mapScalars(value: Value, change: (scalar: Value) => Value): Value {
  const { content, place } = value;
  if (content.kind === 'scalar') return change(value);
  if (content.kind === 'list')
    return new Value({ kind: 'list', items: content.items.map((item) => mapScalars(item, change)) }, place);
  return Value.map(
    value.entries.map((entry) => ({ ...entry, value: mapScalars(entry.value, change) })),
    place,
  );
}

export function scalarsOf(value: Value | undefined): Value[] {
  if (value?.content.kind === 'scalar') return [value];
  return [...(value?.items ?? []), ...(value?.entries ?? []).map((entry) => entry.value)].flatMap(scalarsOf);
}
