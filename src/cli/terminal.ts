import type { Observer } from '../model/report.js';
import { logLines, progressLine } from '../report/progress.js';
import { printable } from '../report/summary.js';
import { painter } from '../report/text.js';

export interface Output {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

const ERASE_LINE = '\r\u001b[2K';
const BAR = 20;

export function wantsColour(output: Output, env: NodeJS.ProcessEnv): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : output.isTTY === true && env.TERM !== 'dumb';
}

/** Timestamped lines; on a terminal, with one line of progress kept below them. */
export function terminalObserver(output: Output, env: NodeJS.ProcessEnv): Observer {
  const live = output.isTTY === true && env.TERM !== 'dumb';
  const paint = painter(wantsColour(output, env));
  let status = '';
  return {
    log: (cluster, line, at) => void output.write(`${status && ERASE_LINE}${logLines(cluster, line, at)}\n${status}`),
    progress(progress) {
      if (!live) return;
      const filled = Math.round((BAR * progress.nodesDone) / Math.max(1, progress.nodesTotal));
      const text = printable(`${'█'.repeat(filled).padEnd(BAR, '░')} ${progressLine(progress)}`);
      status = progress.cluster.result ? '' : paint('busy', text.slice(0, (output.columns ?? 80) - 1));
      output.write(ERASE_LINE + status);
    },
  };
}
