import type { Change } from '../../model/change.js';
import type { Finding } from '../../model/finding.js';
import type { Kube } from '../../model/kube.js';
import type { Platform } from '../../model/platform.js';
import type { Snapshot } from '../../model/snapshot.js';

/** `change` is planned from the live cluster. */
export interface LiveContext {
  readonly change: Change;
  readonly platform: Platform;
  readonly snapshot: Snapshot;
  readonly kube: Kube;
}

/** A string says what could not be checked, and why. */
export type Result = Finding | string;

export const NOT_PERMITTED = 'these credentials may not read';

export function changesMinor({ steps }: Change): boolean {
  return steps.some(({ from, to }) => from.minor !== to.minor);
}

export function skewlineDrains({
  change: { mode, config },
  platform,
}: Pick<LiveContext, 'change' | 'platform'>): boolean {
  return mode === 'drive' && (platform.nodesMovedBy === 'driver' || config.commands.node !== undefined);
}
