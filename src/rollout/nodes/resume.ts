// Nodes that an earlier run marked and did not finish.
import type { Change } from '../../model/change.js';
import { markOf, type Mark } from '../../model/marks.js';
import type { LiveNode } from '../../model/snapshot.js';
import { parseVersion, runsVersion } from '../../model/version.js';
import { Marker } from './marker.js';
import { NodeUpgrade } from './node.js';
import { command, type Site } from './site.js';

/** For a node to report what a command that has just ended did to it. */
const REPORT_MS = 10_000;
const NEVER = new AbortController().signal;

async function outwaitCommand(site: Site, node: LiveNode, mark: Mark): Promise<void> {
  const { run, driver, view } = site;
  const to = parseVersion(mark.to);
  if (!to || mark.phase === 'draining' || mark.phase === 'after-node') return;
  const task = view.task(node, to);
  await command(site, node.name, () => driver.awaitEarlierCommand?.(task));
  if (mark.phase === 'failed') return;
  const hasArrived = (): boolean => mark.phase === 'upgrading' && runsVersion(view.get(node.name)?.version, to);
  const usual = mark.phase === 'upgrading' ? Math.min(REPORT_MS, run.config.nodeTimeoutMs) : 0;
  await run.waitFor(
    hasArrived,
    Math.max(usual, driver.earlierCommandUnseenFor?.(task) ?? 0),
    view.changesTo(node.name),
  );
}

async function finishNode(site: Site, node: LiveNode, mark: Mark, { steps }: Change): Promise<void> {
  const { run, kube, view } = site;
  const to = parseVersion(mark.to) ?? node.version;
  if (!to) return;
  const task = { ...view.task(node, to), from: parseVersion(mark.from) ?? to };
  const nextStep = steps.find((step) => step.nodes.includes(node.name));
  if (runsVersion(node.version, to) && mark.phase !== 'draining' && mark.phase !== 'api-server') {
    const upgrade = new NodeUpgrade(site, task);
    run.log(`${node.name}: finishing what an earlier run began`);
    await (mark.phase === 'failed' && !node.ready ? upgrade.perform(NEVER) : upgrade.complete());
  } else if (nextStep ? mark.phase === 'draining' && nextStep !== steps[0] : node.ready) {
    // The plan has changed since, and the node never did.
    await new Marker(run, kube, task).release();
  }
}

export async function resumeNodes(site: Site, change: Change): Promise<void> {
  const { view } = site;
  const marked = (): [LiveNode, Mark][] =>
    view.all.flatMap((node): [LiveNode, Mark][] => {
      const mark = markOf(node);
      return mark ? [[node, mark]] : [];
    });
  await Promise.all(marked().map(([node, mark]) => outwaitCommand(site, node, mark)));
  for (const [node, mark] of marked()) await finishNode(site, node, mark, change);
}
