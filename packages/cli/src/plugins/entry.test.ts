import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { withSlashes } from '../paths.ts';
import { filesOfPlugin, loadEntry } from './entry.ts';

const dir = realpathSync(mkdtempSync(join(tmpdir(), 'octavo-entry-')));
afterAll(() => rmSync(dir, { recursive: true }));
for (const [name, text] of Object.entries({
  'plugins/typed.ts': "import { word } from './word';\nimport 'tiny';\nexport default (): string => word;",
  'plugins/word.ts': "import 'node:fs';\nexport const word: string = 'typed';",
  'plugins/common.js': "module.exports = () => 'common';",
  'plugins/compiled.cjs': "exports.__esModule = true;\nexports.default = () => 'compiled';",
  'plugins/folder/index.mjs': "export default () => 'folder';",
  'plugins/data.js': 'export default {};',
  'plugins/broken.js': "throw new Error('no key');",
  'node_modules/tiny/package.json': '{"type": "module", "exports": {"import": "./main.js"}}',
  'node_modules/tiny/main.js': "export default () => 'tiny';",
})) {
  mkdirSync(dirname(join(dir, name)), { recursive: true });
  writeFileSync(join(dir, name), text);
}

test.each([
  ['./plugins/typed.ts', 'typed'],
  ['plugins/common.js', 'common'],
  ['@site/plugins/compiled.cjs', 'compiled'],
  ['./plugins/folder', 'folder'],
  ['tiny', 'tiny'],
])('loads %s', { timeout: 30_000 }, async (module, result) => {
  expect((await loadEntry(module, dir)).plugin()).toBe(result);
});

test.each([
  ['absent', 'cannot find the plugin "absent"'],
  ['./plugins/data.js', 'the plugin "./plugins/data.js" exports no function'],
  ['./plugins/broken.js', 'the plugin "./plugins/broken.js" cannot be loaded: no key'],
])('refuses %s', (module, message) => expect(loadEntry(module, dir)).rejects.toThrow(message));

test('lists the files that stand for the code of a plugin', () => {
  const names = filesOfPlugin(join(dir, 'plugins/typed.ts')).map((file) => withSlashes(relative(dir, file)));
  expect(names.filter((name) => !name.startsWith('..'))).toEqual([
    'node_modules/tiny/main.js',
    'node_modules/tiny/package.json',
    'plugins/typed.ts',
    'plugins/word.ts',
  ]);
});
