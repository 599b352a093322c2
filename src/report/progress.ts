import { formatDuration } from '../model/duration.js';
import type { Progress } from '../model/report.js';
import { listed } from '../model/words.js';
import { printable } from './summary.js';

/** Each line starts with the time, so that no text of the user's starts one. */
export function logLines(cluster: string, text: string, at: number): string {
  const start = `${new Date(at).toISOString().slice(11, 19)} ${printable(cluster).replaceAll('\n', ' ')}: `;
  return printable(text).replace(/^/gm, () => start);
}

export function progressLine({ cluster, nodesDone, nodesTotal, active, remainingMs }: Progress): string {
  const { steps, stepsDone = 0 } = cluster;
  return [
    `step ${Math.min(stepsDone + 1, steps.length)} of ${steps.length}`,
    `${nodesDone} of ${nodesTotal} node upgrades done`,
    ...(remainingMs ? [`about ${formatDuration(remainingMs)} left`] : []),
    ...(active.length > 0 ? [`now ${listed(active, 3)}`] : []),
  ].join(', ');
}
