// Files as people save them, and files that are past a limit or lead out of the repository.
import { describe, expect, test } from '@jest/globals';
import fs from 'node:fs';
import path from 'node:path';
import { DIST, start } from '../support/process.js';
import { check, kubeadmFile, makeRepo, skewline, tempFolder, writeFiles } from '../support/repo.js';

const [BEFORE, AFTER] = [kubeadmFile('v1.31.4'), kubeadmFile('v1.33.4')];

test.each<[string, string, (text: string) => string | Buffer]>([
  ['a byte-order mark', 'kubeadm.yaml', (text) => `\uFEFF${text}`],
  ['CRLF', 'kubeadm.yaml', (text) => text.replaceAll('\n', '\r\n')],
  ['UTF-16LE', 'kubeadm.yaml', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', 'kubeadm.yaml', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['spaces, accents and capitals', 'mon clustér/Kube adm.YAML', (text) => text],
  ['no v and no last newline', 'kubeadm.yml', (text) => text.replace(' v1.', ' 1.').trimEnd()],
])('%s', async (_, file, saved) => {
  const { report } = await check({ [file]: saved(BEFORE) }, { [file]: saved(AFTER) });
  expect(report.findings[0]).toMatchObject({ rule: 'minor-skipped', file, line: 4 });
});

describe('past a limit, a cluster file is unreadable in a small heap', () => {
  const aliases = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i}, `.repeat(9)}*a${i}]`);
  const hosts = (range: string) => `[masters]\n${range}\n[all:vars]\nrke2_version=v1.31.4+rke2r1\n`;
  test.each([
    ['size', 'kubeadm.yaml', BEFORE, `${AFTER}# ${'x'.repeat(40 * 1024 * 1024)}\n`],
    ['items', 'kubeadm.yaml', BEFORE, `${AFTER}list: [${'1,'.repeat(1_000_000)}]\n`],
    ['nesting', 'kubeadm.yaml', BEFORE, `${AFTER}deep: ${'['.repeat(20_000)}${']'.repeat(20_000)}\n`],
    ['aliases', 'kubeadm.yaml', BEFORE, `${AFTER}a0: &a0 x\n${aliases.join('\n')}\n`],
    ['host ranges', 'hosts.ini', hosts('m1'), hosts('m[1:9999][1:9999][1:9999]')],
  ])('%s', async (_, file, before, after) => {
    const { dir } = makeRepo({ [file]: before }, { [file]: Buffer.from(after) });
    const args = ['--max-old-space-size=400', path.join(DIST, 'cli.js'), 'check', '--base', 'HEAD~1'];
    const { status, stdout } = await start(process.execPath, args, dir).ended;
    expect([status, stdout]).toEqual([1, expect.stringContaining(`error unreadable  ${file}:`)]);
  });
});

test('a link that leads out of the repository is not followed, and the cluster does not pass', async () => {
  const outside = tempFolder();
  writeFiles(outside, { 'kubeadm.yaml': kubeadmFile('v1.33.4', 'outside') });
  const { dir, commit } = makeRepo({ 'kubeadm.yaml': BEFORE });
  fs.rmSync(path.join(dir, 'kubeadm.yaml'));
  fs.symlinkSync(path.join(outside, 'kubeadm.yaml'), path.join(dir, 'kubeadm.yaml'));
  commit();
  const { stdout, errors } = await skewline(dir, 'check', '--base', 'HEAD~1');
  expect(stdout).not.toContain('v1.33.4');
  expect(errors).toEqual(['unreadable']);
});

test('a cluster file that is encrypted whole does not pass as removed', async () => {
  const { errors } = await check({ 'kubeadm.yaml': BEFORE }, { 'kubeadm.yaml': '$ANSIBLE_VAULT;1.1;AES256\n6162\n' });
  expect(errors).toEqual(['unreadable']);
});

test('a link within the repository is read at each revision', async () => {
  const { dir, commit } = makeRepo({ 'shared/version.txt': BEFORE });
  fs.symlinkSync('shared/version.txt', path.join(dir, 'kubeadm.yaml'));
  commit();
  commit({ 'shared/version.txt': AFTER });
  expect((await skewline(dir, 'check', '--base', 'HEAD~1')).errors).toEqual(['minor-skipped']);
});

test('a cluster keeps its past when its file moves', async () => {
  const { cluster, errors } = await check({
    'old/kubeadm.yaml': `[[${BEFORE}=>]]`,
    'new/cluster.yml': `[[=>${AFTER}]]`,
  });
  expect([cluster.from, errors]).toEqual(['v1.31.4', ['minor-skipped']]);
});

test('an encrypted version is unreadable, and is not printed', async () => {
  const { errors, stdout } = await check({
    'kubeadm.yaml': kubeadmFile('[[v1.31.4=>ENC[AES256_GCM,data:c2VjcmV0] ]]'),
  });
  expect([errors, stdout.includes('c2VjcmV0')]).toEqual([['unreadable'], false]);
});
