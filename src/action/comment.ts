// The one comment on a pull request. Each job that has its own clusters or folder keeps a section of it.
import { getOctokit } from '@actions/github';
import { createHash } from 'node:crypto';

const MARKER = '<!-- skewline -->';
const SECTION = /(?=<!-- skewline section \w+ -->)/;
const MOST_BYTES = 64_000;
const LEAST_OWN_BYTES = 8000;
const REQUEST_MS = 10_000;

/** Gives the section's text in at most this many bytes. */
export type Section = (bytes: number) => string;

interface Existing {
  readonly id: number;
  readonly body?: string | undefined;
}

export class Comment {
  private readonly github: ReturnType<typeof getOctokit>;
  private readonly repo: { owner: string; repo: string };
  private readonly heading: string;
  private login: string | null | undefined;

  constructor(
    token: string,
    private pullRequest: number | string | undefined,
    sectionKey: string,
  ) {
    const [owner = '', repo = ''] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
    this.repo = { owner, repo };
    this.heading = `<!-- skewline section ${createHash('sha1').update(sectionKey).digest('hex').slice(0, 12)} -->\n`;
    this.github = getOctokit(token, { baseUrl: process.env.GITHUB_API_URL ?? 'https://api.github.com' });
    this.github.hook.before('request', (options) => {
      options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_MS) };
    });
  }

  /** With `onlyToCorrect`, it edits a section that is there and adds none. */
  async write(section: Section, onlyToCorrect: boolean): Promise<void> {
    const issue = await this.number();
    if (issue === undefined) return;
    const existing = await this.find(issue);
    const sections = existing?.body?.split(SECTION).slice(1) ?? [];
    const index = sections.findIndex((text) => text.startsWith(this.heading.trim()));
    if (onlyToCorrect && index < 0) return;
    const others = sections.filter((_, other) => other !== index);
    while (Buffer.byteLength(others.join('')) > MOST_BYTES - LEAST_OWN_BYTES) others.pop();
    const own = `${this.heading}${section(MOST_BYTES - Buffer.byteLength(others.join('')))}\n`;
    const body = `${MARKER}\n${others.toSpliced(Math.max(0, index), 0, own).join('')}`;
    if (!existing) await this.github.rest.issues.createComment({ ...this.repo, issue_number: issue, body });
    else if (existing.body !== body)
      await this.github.rest.issues.updateComment({ ...this.repo, comment_id: existing.id, body });
  }

  private async number(): Promise<number | undefined> {
    if (typeof this.pullRequest !== 'string') return this.pullRequest;
    const commit = this.pullRequest;
    const { data } = await this.github.rest.repos.listPullRequestsAssociatedWithCommit({
      ...this.repo,
      commit_sha: commit,
    });
    const merged = data.find((pull) => pull.merge_commit_sha === commit) ?? data.find((pull) => pull.state !== 'open');
    return (this.pullRequest = merged?.number);
  }

  /** Anyone can paste the marker, so the author must be this token. A workflow's or an app's token has no user. */
  private async find(issue: number): Promise<Existing | undefined> {
    const all = await this.github.paginate(this.github.rest.issues.listComments, {
      ...this.repo,
      issue_number: issue,
      per_page: 100,
    });
    const marked = all.filter(({ body }) => body?.startsWith(MARKER));
    if (marked.length > 0 && this.login === undefined) {
      this.login = await this.github.rest.users.getAuthenticated().then(
        ({ data }) => data.login,
        (error: unknown) => {
          if (((error as { status?: number }).status ?? 500) >= 500) throw error;
          return null;
        },
      );
    }
    if (this.login) return marked.find(({ user }) => user?.login === this.login);
    return (
      marked.find(({ user }) => user?.login === 'github-actions[bot]') ??
      marked.find(({ user }) => user?.type === 'Bot')
    );
  }
}
