// `key = value` in Terraform, shell, .env, INI and TOML files, read line by line.
import type { Place } from '../../model/place.js';

export interface Assignment {
  /** The block that it is in, such as `module eks` or `variable kubernetes_version`. */
  readonly block: string;
  readonly key: string;
  readonly text: string;
  readonly place: Place;
}

const BLOCK = /^(\w+)((?:\s+"[^"]*")*)\s*\{/;
const SECTION = /^\[([^\]]+)\]/;
const ASSIGNMENT = /(?:^|[{,])\s*(?:export\s+)?"?([\w.-]+)"?\s*[:?]?=\s*(?:"([^"]*)"|'([^']*)'|([^\s#,}]+))/g;
const SHELL_DEFAULT = /^\$\{\w+:?[-=]"?([^}"]*)"?\}$/;
const LONGEST_LINE = 2000;

export function assignmentsIn(text: string, file: string): Assignment[] {
  let [block, inComment] = ['', false];
  return text.split('\n').flatMap((line, index) => {
    const wasInComment = inComment;
    inComment = (inComment || /^\s*\/\*/.test(line)) && !line.includes('*/');
    if (wasInComment || inComment || /^\s*(#|\/[/*]|;)/.test(line) || line.length > LONGEST_LINE) return [];
    const [, kind, labels = ''] = BLOCK.exec(line) ?? SECTION.exec(line) ?? [];
    if (kind !== undefined || line.startsWith('}'))
      block = `${kind ?? ''}${labels.replaceAll('"', '').replace(/\s+/g, ' ')}`;
    return [...line.replace(/\s(#|\/\/).*/, '').matchAll(ASSIGNMENT)].map(([, key = '', double, single, bare = '']) => {
      const value = double ?? single ?? bare;
      return { block, key, text: SHELL_DEFAULT.exec(value)?.[1] ?? value, place: { file, line: index + 1 } };
    });
  });
}
