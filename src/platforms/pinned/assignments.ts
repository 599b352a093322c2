// `key = value` in Terraform, shell, .env, INI and TOML files, read line by line.
import type { Place } from '../../model/place.js';

export interface Assignment {
  /** The block that it is in, such as `module eks` or `variable kubernetes_version`. */
  readonly block: string;
  /** The key of the map that holds it, as in `cluster_version = { live = "1.34" }`. */
  readonly parent: string | undefined;
  readonly key: string;
  readonly text: string;
  readonly place: Place;
}

const BLOCK = /^(\w+)((?:\s+"[^"]*")*)\s*\{/;
const SECTION = /^\[([^\]]+)\]/;
const ASSIGNMENT = /(?:^|[{,])\s*(?:export\s+)?"?([\w.-]+)"?\s*[:?]?=\s*(?:"([^"]*)"|'([^']*)'|([^\s#,{}][^\s#,}]*))/g;
const SHELL_DEFAULT = /^\$\{\w+:?[-=]"?([^}"]*)"?\}$/;
const LONGEST_LINE = 2000;

/** Keeps `maps` as the keys of the braces that are open after `code`. */
function trackMaps(maps: string[], code: string): string[] {
  for (const [token, key = ''] of code.matchAll(/(?:(?<![\w-])([\w-]+)"?\s*=\s*)?\{|\}/g)) {
    if (token === '}') maps.pop();
    else maps.push(key);
  }
  return maps;
}

export function assignmentsIn(text: string, file: string): Assignment[] {
  let [block, inComment] = ['', false];
  const maps: string[] = [];
  return text.split('\n').flatMap((line, index) => {
    const wasInComment = inComment;
    inComment = (inComment || /^\s*\/\*/.test(line)) && !line.includes('*/');
    if (wasInComment || inComment || /^\s*(#|\/[/*]|;)/.test(line) || line.length > LONGEST_LINE) return [];
    const [, kind, labels = ''] = BLOCK.exec(line) ?? SECTION.exec(line) ?? [];
    if (kind !== undefined || line.startsWith('}'))
      block = `${kind ?? ''}${labels.replaceAll('"', '').replace(/\s+/g, ' ')}`;
    const code = line.replace(/\s(#|\/\/).*/, '');
    const outer = maps.slice(-8);
    trackMaps(maps, code);
    return [...code.matchAll(ASSIGNMENT)].map(({ 1: key = '', 2: double, 3: single, 4: bare = '', index: at }) => {
      const value = double ?? single ?? bare;
      const parent = trackMaps([...outer], code.slice(0, at + 1)).at(-1);
      return { block, parent, key, text: SHELL_DEFAULT.exec(value)?.[1] ?? value, place: { file, line: index + 1 } };
    });
  });
}
