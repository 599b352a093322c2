// Builds dist/, or the folder that is named.
import ncc from '@vercel/ncc';
import { transform } from 'esbuild';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const folder = resolve(process.argv[2] ?? join(root, 'dist'));

const { code, assets } = await ncc(join(root, 'src/main.ts'), {
  cache: false,
  quiet: true,
  target: 'es2022',
  license: 'licenses.txt',
}).catch((error) => {
  // Left uncaught, Node would print ncc's whole minified source with it.
  console.error(error.message);
  process.exit(1);
});

const files = {
  ...Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, source.toString()])),
  'index.js': code,
  'cli.js': "#!/usr/bin/env node\nimport { cli } from './index.js';\nawait cli();\n",
  'action.js': "import { action } from './index.js';\nawait action();\n",
};

rmSync(folder, { recursive: true, force: true });
for (const [name, text] of Object.entries(files)) {
  // Libraries are minified, which shortens start-up. Our own code stays readable, and its diffs small.
  const isLibrary = /^\d+\.index\.js$/.test(name) && !text.includes('MODULE: ./src/');
  const content = isLibrary ? (await transform(text, { minify: true, keepNames: true, format: 'esm' })).code : text;
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 });
}
