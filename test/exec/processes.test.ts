import { expect, test } from '@jest/globals';
import fs from 'node:fs';
import { localProcesses } from '../../src/exec/processes.js';
import { shellQuote, shellVariables } from '../../src/exec/shell.js';
import { waitFor } from '../support/daemon.js';

const sh = (script: string, options = {}) => localProcesses.run('sh', ['-c', script], options);

test('gives the status and both streams, and each line as it comes', async () => {
  const lines: string[] = [];
  const result = await sh('cat; echo "$NAME" >&2; printf end; exit 3', {
    input: 'one\r\ntwo\n',
    env: { NAME: 'é' },
    onLine: (line: string) => lines.push(line),
  });
  expect(result).toEqual({ status: 3, stdout: 'one\r\ntwo\nend', stderr: 'é\n' });
  expect(lines.sort()).toEqual(['end', 'one', 'two', 'é']);
});

test('a failure is a status', async () => {
  expect((await localProcesses.run('no-such-program', [])).status).toBe(127);
  expect((await localProcesses.run('sh', ['a\0b'])).status).toBe(126);
  expect((await sh('cat', { inputFile: '/no/such/file' })).status).toBe(126);
  expect((await sh('kill -KILL $$')).status).toBe(137);
  expect((await sh('true', { input: 'x'.repeat(5_000_000) })).status).toBe(0);
});

test('an abort ends the children too', async () => {
  const controller = new AbortController();
  const result = await sh('sleep 600 & echo $!; wait', { signal: controller.signal, onLine: () => controller.abort() });
  expect(result.status).toBe(143);
  await waitFor('the child to end', () => {
    const stat = `/proc/${result.stdout.trim()}/stat`;
    return !fs.existsSync(stat) || / Z /.test(fs.readFileSync(stat, 'utf8'));
  });
});

test('does not wait for what a program leaves running', async () => {
  const { status, stdout } = await sh('sleep 600 & echo $!');
  process.kill(Number(stdout));
  expect(status).toBe(0);
});

test.each(['', 'a b', "it's", '$(id) `id` ${HOME}', 'a\nb', '*', '~', 'A=b', '\\', '-n'])(
  '%j stays one word',
  async (text) => {
    expect((await sh(`printf '<%s>' ${shellQuote(text)}`)).stdout).toBe(`<${text}>`);
    expect((await sh(`${shellVariables({ value: text })}printf '<%s>' "$value"`)).stdout).toBe(`<${text}>`);
  },
);
