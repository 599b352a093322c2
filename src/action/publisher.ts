import * as core from '@actions/core';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../model/errors.js';
import type { Progress, Report } from '../model/report.js';
import { toMarkdown } from '../report/markdown.js';
import { plain } from '../report/markup.js';
import { progressLine } from '../report/progress.js';
import type { Comment, Section } from './comment.js';

/** Two requests an edit, against a limit of 1,000 an hour. */
const EDIT_EVERY_MS = 20_000;
const LAST_EDIT_MS = { usual: 30_000, cancelled: 1500 };

function runLink(): string {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run } = process.env;
  return server && repository && run ? `\n[Workflow run](${server}/${repository}/actions/runs/${run})\n` : '';
}

/** Keeps the comment current. Nothing here fails the step or holds up a rollout. */
export class Publisher {
  private readonly standing = new Map<string, Progress>();
  private queue: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private nextEdit = 0;
  private warned = false;

  constructor(private readonly comment: Comment | undefined) {}

  progress(progress: Progress): void {
    this.standing.set(progress.cluster.name, progress);
    if (this.timer) return;
    const edit = (): void => {
      this.nextEdit = Date.now() + EDIT_EVERY_MS;
      const written = this.write((bytes) => this.progressText(bytes), false);
      void written.then(() => (this.timer = undefined));
    };
    this.timer = setTimeout(edit, Math.max(0, this.nextEdit - Date.now())).unref();
  }

  async finish(section: Section, onlyToCorrect: boolean, cancelled: boolean): Promise<void> {
    clearTimeout(this.timer);
    const written = this.write(section, onlyToCorrect);
    await Promise.race([written, sleep(LAST_EDIT_MS[cancelled ? 'cancelled' : 'usual'], undefined, { ref: false })]);
  }

  private progressText(bytes: number): string {
    const all = [...this.standing.values()];
    const report: Report = { command: 'apply', ok: true, clusters: all.map(({ cluster }) => cluster), findings: [] };
    const lines = all
      .filter(({ cluster }) => !cluster.result)
      .map((each) => `\n**${plain(each.cluster.name)}**: ${plain(progressLine(each))}\n`);
    return toMarkdown(report, bytes - 2000) + lines.slice(0, 3).join('');
  }

  private write(section: Section, onlyToCorrect: boolean): Promise<void> {
    const linked: Section = (bytes) => section(bytes - 500) + runLink();
    return (this.queue = this.queue
      .then(() => this.comment?.write(linked, onlyToCorrect))
      .catch((error: unknown) => this.warn(error)));
  }

  private warn(error: unknown): void {
    if (this.warned) return;
    this.warned = true;
    const readOnly = (error as { status?: number }).status === 403;
    const why = readOnly ? 'the token may not write to pull requests, as on a fork' : messageOf(error).slice(0, 200);
    core.warning(`The comment was not written: ${why}. The job summary has the report.`);
  }
}
