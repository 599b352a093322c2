// What is wrong with the versions as they are written, before any plan.
import type { Subject } from '../model/change.js';
import type { Finding } from '../model/finding.js';
import type { Pin } from '../model/pin.js';
import type { Place } from '../model/place.js';
import type { Platform } from '../model/platform.js';
import { compareVersions, type Version } from '../model/version.js';

export function rejection({ head }: Subject, platform: Platform, version: Version, place: Place): Finding[] {
  const why = platform.rejectVersion?.(version, head);
  const message = `${version.text} is no version for this cluster. ${why ?? ''}`;
  return why === undefined
    ? []
    : [{ rule: 'version-invalid', place, message, fix: 'Write the release as it is named.' }];
}

function problemOf(subject: Subject, platform: Platform, { problem, place, version }: Pin): Finding[] {
  if (problem) return [{ ...problem, place }];
  return version ? rejection(subject, platform, version, place) : [];
}

function disagreement(main: Pin, other: Pin): Finding[] {
  if (other.problem?.rule === 'version-invalid')
    return [{ ...other.problem, rule: 'pins-disagree', place: other.place }];
  if (!main.version || !other.version || compareVersions(main.version, other.version) === 0) return [];
  return [
    {
      rule: 'pins-disagree',
      place: other.place,
      subject: other.place.file,
      message: `This pins the cluster to ${other.text}, and ${main.place.file}:${main.place.line} to ${main.text}.`,
      fix: 'Give both the same version.',
    },
  ];
}

export function pinFindings(subject: Subject, platform: Platform): Finding[] {
  const { version, pools, otherPins = [] } = subject.head;
  const serverPins = pools.filter(({ role }) => role !== 'worker').map((pool) => pool.version);
  return [
    ...[...new Set([version, ...pools.map((pool) => pool.version)])].flatMap((pin) =>
      problemOf(subject, platform, pin),
    ),
    ...[...serverPins, ...otherPins].flatMap((other) => disagreement(version, other)),
  ];
}
