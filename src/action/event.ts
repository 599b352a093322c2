// What to do for an event, and between which commits.
import { existsSync, readFileSync } from 'node:fs';
import { UsageError } from '../model/errors.js';
import type { History } from './history.js';
import type { Inputs } from './inputs.js';

interface PullRequest {
  readonly number: number;
  readonly merged?: boolean;
  readonly merge_commit_sha?: string;
  readonly commits?: number;
  readonly base?: { readonly sha?: string; readonly ref?: string };
  readonly head?: { readonly sha?: string };
}

interface Payload {
  readonly pull_request?: PullRequest;
  readonly issue?: { readonly pull_request?: object };
  readonly merge_group?: { readonly base_sha?: string };
  readonly repository?: { readonly default_branch?: string };
  readonly before?: string;
  readonly deleted?: boolean;
}

export interface Task {
  /** Absent where there is nothing to do. */
  readonly command: 'check' | 'apply' | 'status' | undefined;
  readonly base?: string;
  /** A commit to read as data, in place of the checkout. */
  readonly head?: string;
  readonly dryRun?: boolean;
  /** Whose comment to write: a number, or the commit that a merge made. */
  readonly pullRequest?: number | string;
  /** Why this is not what was asked for. */
  readonly remark?: string;
}

async function reviewRange(
  pullRequest: PullRequest,
  asData: boolean,
  history: History,
): Promise<Pick<Task, 'base' | 'head'>> {
  const { number, base, head } = pullRequest;
  const target = base?.sha ?? `refs/heads/${base?.ref ?? ''}`;
  if (!asData) {
    const parents = history.parentsOf(history.head);
    // The payload's base can be stale; the merge commit's first parent cannot.
    const isMerge = parents.length === 2 && history.head !== head?.sha;
    return { base: isMerge ? history.require(parents[0]) : history.forkPoint(history.head, target) };
  }
  const merge = await history.mergeCommit(number, head?.sha);
  if (merge) return { head: merge, base: history.require(history.parentsOf(merge)[0]) };
  const tip = history.require(head?.sha);
  return { head: tip, base: history.forkPoint(tip, target) };
}

async function forPullRequest(
  name: string,
  pullRequest: PullRequest,
  mode: Inputs['mode'],
  history: History,
): Promise<Task> {
  if (pullRequest.merged === true) {
    const head = history.require(pullRequest.merge_commit_sha ?? history.head);
    const parents = history.parentsOf(head);
    // A rebase leaves several commits on the branch.
    const base = parents.length === 1 && (pullRequest.commits ?? 1) > 1 ? pullRequest.base?.sha : parents[0];
    return {
      command: mode === 'apply' ? mode : 'check',
      head,
      base: history.require(base),
      pullRequest: pullRequest.number,
    };
  }
  const range = await reviewRange(pullRequest, name === 'pull_request_target', history);
  return { command: 'check', ...range, pullRequest: pullRequest.number };
}

function forPush({ before }: Payload, command: 'check' | 'apply', history: History): Task {
  const { head } = history;
  const base = history.find(before);
  if (base) return { command, base, pullRequest: command === 'apply' ? head : undefined };
  const [parent] = history.parentsOf(head);
  if (!parent) return { command: undefined, remark: 'This is the first commit, so no version has changed.' };
  const remark =
    'The commit before this push is gone, so only the last commit is compared. Catch up with a manual run.';
  return { command, base: history.require(parent), pullRequest: command === 'apply' ? head : undefined, remark };
}

async function choose(
  env: NodeJS.ProcessEnv,
  payload: Payload,
  { mode, options }: Inputs,
  history: History,
): Promise<Task> {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_REF: ref = '' } = env;
  const defaultRef = `refs/heads/${payload.repository?.default_branch ?? 'main'}`;
  const applies = mode === 'apply' || (mode === 'auto' && ref === defaultRef);
  if (mode === 'status' || (mode === 'auto' && name === 'schedule')) return { command: 'status' };
  if (payload.pull_request) return forPullRequest(name, payload.pull_request, mode, history);
  if (name === 'merge_group') return { command: 'check', base: history.require(payload.merge_group?.base_sha) };
  if (payload.deleted) return { command: undefined };
  const unmerged = payload.issue?.pull_request !== undefined || /^refs\/(pull|heads\/gh-readonly-queue)\//.test(ref);
  if (name === 'push' && !unmerged && (applies || ref === defaultRef))
    return forPush(payload, applies ? 'apply' : 'check', history);
  if (name === 'push' || mode === 'check' || unmerged) {
    return {
      command: 'check',
      base: options.to && name !== 'push' ? undefined : history.forkPoint(history.head, defaultRef),
    };
  }
  if (mode === 'apply' && name !== 'workflow_dispatch') return { command: 'apply' };
  if (name !== 'workflow_dispatch')
    throw new UsageError(`mode: auto does not know the event ${name}. Set mode to check, apply or status.`);
  return applies
    ? { command: 'apply' }
    : { command: 'apply', dryRun: true, remark: 'This is not the default branch, so this is a dry run.' };
}

export async function taskFor(env: NodeJS.ProcessEnv, inputs: Inputs, history: History): Promise<Task> {
  const file = env.GITHUB_EVENT_PATH ?? '';
  const payload = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Payload) : {};
  const task = await choose(env, payload, inputs, history);
  const refused = inputs.mode === 'apply' && task.command === 'check';
  return refused ? { ...task, remark: 'An unmerged pull request never applies, so it is only checked.' } : task;
}
