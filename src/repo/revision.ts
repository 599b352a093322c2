import { readFileSync, readdirSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { UsageError } from '../model/errors.js';
import { Git } from './git.js';

/** The files of one revision, relative to the folder that Skewline reads. */
export interface Revision {
  readonly files: readonly string[];
  read(file: string): Buffer | undefined;
}

export interface Repository {
  readonly head: Revision;
  readonly base: Revision | undefined;
  /** Files that differ between the two. */
  readonly changed: ReadonlySet<string>;
  /** A moved file's path on the head, by its path on the base. */
  readonly moved: ReadonlyMap<string, string>;
}

function walk(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === '.git' || entry.name === 'node_modules') return [];
    return entry.isDirectory() ? walk(root, `${folder}${entry.name}/`) : [folder + entry.name];
  });
}

function readInside(root: string, file: string): Buffer | undefined {
  try {
    const path = realpathSync.native(join(root, file));
    return relative(root, path).split(sep)[0] === '..' ? undefined : readFileSync(path);
  } catch {
    return undefined;
  }
}

function revisionOf(files: Iterable<string>, read: Revision['read']): Revision {
  const present = new Set(files);
  return { files: [...present].sort(), read: (file) => (present.has(file) ? read(file) : undefined) };
}

function commitRevision(git: Git, commit: string, sameOnDisk: (file: string) => Buffer | undefined): Revision {
  const files = git.fields('ls-tree', '-r', '-z', '--name-only', commit);
  return revisionOf(files, (file) => sameOnDisk(file) ?? git.bytes(['cat-file', 'blob', `${commit}:./${file}`]));
}

function resolve(git: Git, ref: string): string {
  const commit = git.commit(ref);
  if (!commit) throw new UsageError(`${ref} is not a commit of this repository. Fetch it, or give another --base.`);
  return commit;
}

function differences(git: Git, commits: readonly string[]): Pick<Repository, 'changed' | 'moved'> {
  const fields = git.fields('diff', '--name-status', '-z', '-M', '--relative', '--no-ext-diff', ...commits, '--');
  const changed = new Set<string>();
  const moved = new Map<string, string>();
  for (let i = 0; i < fields.length; i += 2) {
    const [status = '', file = '', target = ''] = fields.slice(i, i + 3);
    changed.add(file);
    if (!status.startsWith('R')) continue;
    changed.add(target);
    moved.set(file, target);
    i++;
  }
  return { changed, moved };
}

/** `root` is a real path. The head is the working tree unless a commit is named. */
export function openRepository(root: string, refs: { base?: string; head?: string }): Repository {
  const git = new Git(root);
  const onDisk = (file: string): Buffer | undefined => readInside(root, file);
  if (refs.base === undefined) {
    const listed = git.ask('ls-files', '-z', '--cached', '--others', '--exclude-standard');
    const files = listed ? listed.split('\0').slice(0, -1) : walk(root);
    return { head: revisionOf(files, onDisk), base: undefined, changed: new Set(), moved: new Map() };
  }
  const baseCommit = resolve(git, refs.base);
  const { changed, moved } = differences(git, refs.head ? [baseCommit, resolve(git, refs.head)] : [baseCommit]);
  if (refs.head) {
    const never = (): undefined => undefined;
    return {
      head: commitRevision(git, refs.head, never),
      base: commitRevision(git, baseCommit, never),
      changed,
      moved,
    };
  }
  const base = commitRevision(git, baseCommit, (file) => (changed.has(file) ? undefined : onDisk(file)));
  const untracked = git.fields('ls-files', '-z', '--others', '--exclude-standard');
  const touched = [...changed, ...untracked];
  const files = [...base.files.filter((file) => !changed.has(file)), ...touched.filter(onDisk)];
  return { head: revisionOf(files, onDisk), base, changed: new Set(touched), moved };
}
