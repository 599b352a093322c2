import { managementOf } from '../../live/workload-cluster.js';
import type { DelegatedDriver, DriverContext } from '../../model/driver.js';
import { FindingError } from '../../model/errors.js';
import type { Finding } from '../../model/finding.js';
import type { Step } from '../../model/plan.js';
import type { Value } from '../../model/value.js';
import { minorName, type Version } from '../../model/version.js';
import { applyManifest } from '../shared/apply-manifest.js';
import { stepsInHop } from '../shared/hop-span.js';
import { bundledVersions, readObject } from './bundle.js';
import { commandFindings, upgradeByCommand } from './command.js';
import { eksaVersionOf, GROUP, type EksaDetail } from './detail.js';
import { addressOf } from './observe.js';
import { managementSkew, releaseHop } from './release.js';
import { stageFor } from './stage.js';
import { minorsAhead } from './support.js';

/** The controller can object for a moment, between the writes of a machine config and of its Cluster. */
const FAILURE_HOLD_MS = 3000;

export function createDriver(context: DriverContext<EksaDetail>): DelegatedDriver {
  const { change, clock, log } = context;
  const { detail, release } = change.head;
  const kube = managementOf(context.access);
  const liveCluster = (name = detail.name): Promise<Value | undefined> =>
    readObject(kube, 'clusters', detail.namespace, name);
  const declaredRelease = eksaVersionOf(detail.object)?.value;
  const needsCommand = (live: Value | undefined): boolean =>
    detail.managedBy === undefined &&
    !!live &&
    declaredRelease !== undefined &&
    declaredRelease !== eksaVersionOf(live)?.value;
  const versions = new Map(change.moves.map(({ pool, from, to }): [string, Version] => [pool.name, from ?? to]));
  let failingSince: number | undefined;

  async function releaseFindings(live: Value): Promise<Finding[]> {
    const manager = detail.managedBy === undefined ? undefined : await liveCluster(detail.managedBy);
    const management = { name: detail.managedBy ?? '', eksaVersion: manager && eksaVersionOf(manager)?.value };
    const bundled = await bundledVersions(kube, detail.object);
    const missing = minorsAhead(change).find(
      ({ minor }) => bundled && !bundled.some((version) => version.minor === minor),
    );
    const message = `The bundle of ${release?.value ?? 'this release'} has no Kubernetes ${missing ? minorName(missing) : ''}.`;
    return [
      ...releaseHop(live, detail.object).map((found): Finding =>
        found.rule === 'downgrade' && !change.base ? { ...found, rule: 'drift', severity: 'error' } : found,
      ),
      ...managementSkew(management, { name: detail.name, eksaVersion: declaredRelease }, release?.place),
      ...(missing
        ? [{ rule: 'tool-incompatible', place: release?.place, message, fix: 'Choose a release that has it.' } as const]
        : []),
    ];
  }

  async function start(steps: readonly Step[]): Promise<void> {
    for (const { pool, to } of steps) versions.set(pool, to);
    const stage = stageFor(change, versions);
    if (needsCommand(await liveCluster())) return upgradeByCommand(context, stage);
    const before = change.base?.detail;
    for (const { child, json } of stage.children) {
      const previous = before?.children
        .find(({ kind, name }) => kind === child.kind && name === child.name)
        ?.value.toJSON();
      await applyManifest(
        kube,
        { ...addressOf(detail), kind: child.kind, name: child.name },
        { declared: json, previous },
      );
    }
    if (await applyManifest(kube, addressOf(detail), { declared: stage.cluster, previous: before?.object.toJSON() }))
      log(`Wrote the Cluster ${detail.name}`);
  }

  return {
    kind: 'delegated',
    span: stepsInHop,
    start,
    async preflight() {
      const live = change.upgrading ? await liveCluster() : undefined;
      if (!live) return [];
      const paused = live.get('metadata', 'annotations', `${GROUP}/paused`)?.boolean && !needsCommand(live);
      return [
        ...(paused
          ? [
              {
                rule: 'change-ineffective',
                message: 'The live Cluster is paused.',
                fix: `Remove its annotation ${GROUP}/paused.`,
              } as const,
            ]
          : []),
        ...(await releaseFindings(live)),
        ...(needsCommand(live) ? await commandFindings(context, declaredRelease ?? '') : []),
      ];
    },
    async waitingFor() {
      const live = await liveCluster();
      const [reason = 'failure', message] = ['failureReason', 'failureMessage'].map(
        (key) => live?.get('status', key)?.text,
      );
      failingSince = message === undefined ? undefined : (failingSince ?? clock.now());
      if (failingSince === undefined) return [];
      const said = `EKS Anywhere reports ${reason}: ${message ?? ''}`;
      if (clock.now() - failingSince < FAILURE_HOLD_MS) return [said];
      throw new FindingError({
        rule: 'not-upgraded',
        message: said,
        fix: 'Mend the cause, then run the rollout again.',
      });
    },
  };
}
