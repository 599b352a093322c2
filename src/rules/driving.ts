// Whether Skewline can and may make the change itself.
import type { Change } from '../model/change.js';
import type { Finding } from '../model/finding.js';
import type { Platform } from '../model/platform.js';

function ownedElsewhere(change: Change, platform: Platform): Finding[] {
  const { head, config, snapshot } = change;
  const owner = head.owner ?? snapshot?.owner;
  // A platform may have to drive a change that its owner cannot make.
  if (!owner || platform.defaultMode?.(change) === 'drive') return [];
  return [
    {
      rule: 'owned-elsewhere',
      place: config.places.rollout ?? head.version.place,
      message: `${owner.tool} applies this cluster's version, and would undo or overtake what Skewline writes.`,
      fix: `Set rollout: watch, or take these objects away from ${owner.tool}.`,
    },
  ];
}

function withoutDriver({ head, config }: Change, platform: Platform): Finding[] {
  const usesCommands = config.commands.controlPlane !== undefined || !platform.driver;
  if (config.commands.node !== undefined || !usesCommands) return [];
  return [
    {
      rule: 'cannot-drive',
      place: config.places.commands ?? config.places.rollout ?? head.version.place,
      message: 'Nothing says how to move a node of this cluster.',
      fix: 'Set commands.node in the config file, or set rollout to watch or none.',
    },
  ];
}

export function drivingFindings(change: Change, platform: Platform): Finding[] {
  if (change.mode !== 'drive' || !change.upgrading) return [];
  return [...ownedElsewhere(change, platform), ...withoutDriver(change, platform)];
}
