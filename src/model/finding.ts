import type { Place } from './place.js';

export type Severity = 'error' | 'warning' | 'notice';

export const RULE_NAMES = [
  'unreadable',
  'version-invalid',
  'version-unknown',
  'version-floating',
  'pins-disagree',
  'end-of-life',
  'downgrade',
  'minor-skipped',
  'stepping-stone',
  'workers-ahead',
  'workers-too-old',
  'workers-lagging',
  'order-unsafe',
  'change-ineffective',
  'image-mismatch',
  'setting-too-new',
  'setting-removed',
  'api-removed',
  'addon-incompatible',
  'tool-incompatible',
  'cannot-drive',
  'drift',
  'node-not-ready',
  'quorum-at-risk',
  'drain-blocked',
  'owned-elsewhere',
  'rollout-stopped',
  'unreachable',
  'wrong-cluster',
  'locked',
  'not-upgraded',
] as const;

export type RuleName = (typeof RULE_NAMES)[number];

/** What a rule found, before the config file's levels and waivers apply. Texts are plain, not Markdown. */
export interface Finding {
  readonly rule: RuleName;
  /** Only where this case is milder or graver than the rule's default. */
  readonly severity?: Severity;
  readonly place?: Place;
  /** What will happen. */
  readonly message: string;
  /** What to do. */
  readonly fix: string;
  /**
   * What is wrong, with no version or line in it, such as `kubelet --network-plugin`. An error is old, and so a
   * warning, if the base has one with the same rule and subject. Default: the message.
   */
  readonly subject?: string;
  /** How bad it is, such as a lag in minors. An error that grew is not old. */
  readonly extent?: number;
  /** Set by the check, not by rules: it already holds on the base. */
  readonly old?: boolean;
}

/** A finding as reported. */
export interface Verdict extends Finding {
  readonly severity: Severity;
  readonly cluster?: string;
}
