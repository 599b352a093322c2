import { unnamedPools, type Cluster } from '../../model/cluster.js';
import { faultyPin, pinOf } from '../../model/pin.js';
import type { ReadContext } from '../../model/platform.js';

/** The clusters of `version: {file, key}` entries. */
export function configuredClusters({ source, entries }: ReadContext): Cluster<undefined>[] {
  return entries.flatMap(({ name, version }): Cluster<undefined>[] => {
    if (!version || !source.has(version.file)) return [];
    const { file, key } = version;
    const documents = source.attempt(() => source.documents(file));
    if (!documents) return [];
    const [value] = documents.flatMap((document) => document.get(...key.split('.')) ?? []);
    const problem = { rule: 'unreadable', message: `${file} has no ${key}.`, fix: 'Correct the key.' } as const;
    const pin = value ? pinOf(value) : faultyPin('(unset)', { file, line: 1 }, problem);
    const cluster = { platform: 'pinned', distribution: 'other', declaredName: name, identity: name } as const;
    const rest = { settings: [], findings: [], notChecked: [], detail: undefined };
    return [{ ...cluster, files: [file], version: pin, pools: unnamedPools(pin), ...rest }];
  });
}
