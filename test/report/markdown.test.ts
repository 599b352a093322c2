import { expect, test } from '@jest/globals';
import { cli, CONFIG, kubeadmFile, makeRepo, type Files } from '../support/repo.js';

async function comment(files: Files): Promise<string> {
  return (await cli(['check', '--dir', makeRepo(files).dir, '--base', 'HEAD~1', '--format', 'markdown'])).stdout;
}

test('a clean patch bump takes a few lines', async () => {
  const text = await comment({ 'kubeadm.yaml': kubeadmFile('[[v1.33.3=>v1.33.4]]') });
  expect(
    text
      .replace(/<details>[^]*/, '')
      .split('\n')
      .filter(Boolean),
  ).toHaveLength(6);
});

test('a chain is drawn, with what it saves', async () => {
  const text = await comment({
    'kubeadm.yaml': kubeadmFile('[[v1.31.4=>v1.33.4]]'),
    [CONFIG]: 'defaults: {rollout: drive, via: [v1.32.3]}',
  });
  expect(text).toMatch(/```mermaid[^]*v1.32.3[^]*1 pool rollout instead of 2/);
});

test("users' text makes no markup, link or mention", async () => {
  const name = '"@team <img src=x> [a](https://example.com) `|` #1\\n# heading"';
  const text = await comment({ 'kubeadm.yaml': kubeadmFile('[[v1.31.4=>v1.33.4]]', name) });
  expect(text).toContain('heading');
  expect(text).not.toMatch(/@team|<img|[^\\]\[a|https:\/\/example|#1\b|^# heading|[^\\]`\|/m);
});

test('a fleet fits in a comment, worst first', async () => {
  const files = Array.from({ length: 400 }, (_, index) => [
    `clusters/${index}/kubeadm.yaml`,
    kubeadmFile(`[[v1.31.4=>${index === 399 ? 'v1.33.4' : 'v1.32.3'}]]`, `cluster-${index}`),
  ]);
  const text = await comment(Object.fromEntries(files));
  expect(Buffer.byteLength(text)).toBeLessThan(65_536);
  expect(text).toMatch(/^### ❌.*\n\n- ❌ \*\*cluster-399\*\*[^]*minor-skipped/);
});

test('a wide pool fits in a comment', async () => {
  const text = await comment({
    hosts:
      '[masters]\nm[1:3]\n[workers]\nworker-[0001:5000].a-rather-long-domain.example.com\n[all:vars]\nrke2_version=[[v1.31.4+rke2r1=>v1.32.3+rke2r1]]\n',
  });
  expect(text).toContain('| 5000 nodes |');
  expect(Buffer.byteLength(text)).toBeLessThan(65_536);
});
