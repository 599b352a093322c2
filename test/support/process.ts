// The built command and action, in processes of their own.
import { spawn } from 'node:child_process';
import path from 'node:path';

export const PROJECT = new URL('../..', import.meta.url).pathname;
export const DIST = process.env.SKEWLINE_DIST ?? path.join(PROJECT, 'dist');

export function start(program: string, args: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = new Promise<{ status: number | null } & typeof output>((resolve) =>
    child.on('close', (status) => resolve({ status, ...output })),
  );
  return { child, output, ended };
}

export function startCli(dir: string, ...args: string[]) {
  return start(process.execPath, [path.join(DIST, 'cli.js'), ...args, '--format', 'json'], dir);
}
