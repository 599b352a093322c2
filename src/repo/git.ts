import { spawnSync } from 'node:child_process';
import { UsageError } from '../model/errors.js';

/** Settings that would otherwise let git run a program while it only reads. */
const READ_ONLY = ['-c', 'core.fsmonitor=false', '--no-optional-locks', '--literal-pathspecs'];

export interface GitOptions {
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export class Git {
  constructor(private readonly dir: string) {}

  /** Throws with git's own words. */
  bytes(args: readonly string[], { input, env }: GitOptions = {}): Buffer {
    const run = spawnSync('git', [...READ_ONLY, ...args], {
      cwd: this.dir,
      input,
      env: { ...process.env, GIT_TERMINAL_PROMPT: '0', ...env },
      maxBuffer: 2 ** 31 - 1,
    });
    if (run.error) throw new UsageError(`git could not be run: ${run.error.message}`);
    if (run.status !== 0) throw new UsageError(`git ${args[0] ?? ''} failed: ${run.stderr.toString().trim()}`);
    return run.stdout;
  }

  /** The answer, or nothing if git gives none. */
  ask(...args: string[]): string | undefined {
    try {
      return this.bytes(args).toString().trimEnd();
    } catch {
      return undefined;
    }
  }

  /** The fields of an answer given with `-z`. */
  fields(...args: string[]): string[] {
    return this.bytes(args).toString().split('\0').slice(0, -1);
  }

  commit(ref: string): string | undefined {
    return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  }

  /** Where HEAD left the default branch. */
  mergeBase(): string | undefined {
    for (const branch of ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master']) {
      const base = this.ask('merge-base', 'HEAD', branch);
      if (base) return base;
    }
    return undefined;
  }
}
