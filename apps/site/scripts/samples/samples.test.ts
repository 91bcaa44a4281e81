import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSite } from '../../../../tests/support/sites.ts';
import { findSamples } from './find.ts';

const fence = (info: string, code: string) => `\`\`\`${info}\n${code}\n\`\`\`\n`;

function check(files: Record<string, string>) {
  const args = ['--import', 'tsx', join(import.meta.dirname, 'main.ts'), '.'];
  const env = { ...process.env, INIT_CWD: writeSite(files) };
  return spawnSync(process.execPath, args, { cwd: import.meta.dirname, env, encoding: 'utf8' });
}

test('finds fences inside tags and lists, and passes over other languages and shown files', () => {
  const page = `<Tabs>\n${fence('ts', 'a')}</Tabs>\n\n- item\n\n      \`\`\`tsx nocheck\n      b\n      \`\`\`\n\n${fence('js', 'c')}${fence('tsx file=./d.tsx', '')}${fence('ts title="a nocheck file=b"', 'e')}`;
  expect(findSamples('page.md', page).map(({ code, optedOut }) => [code, optedOut])).toEqual([
    ['a', false],
    ['b', true],
    ['e', false],
  ]);
});

test('reports errors at their place in the page, and imports the latest version of a file of the same page', () => {
  const { status, stderr } = check({
    'a.md': [
      fence('ts title="src/size.ts"', 'export const size = 1;'),
      fence('ts', "import { size } from './size';\nconst n: number = size;"),
      fence('ts title="src/size.ts"', "export const size = 'large';"),
      fence('ts', "import { size } from './size.ts';\nconst n: number = size;"),
    ].join(''),
    'b.md': fence('ts', "import { size } from './size';"),
  });
  expect(stderr.match(/^\S+ error: TS\d+/gm)).toEqual(['a.md:13:7: error: TS2322', 'b.md:2:22: error: TS2307']);
  expect(status).toBe(1);
});

test.each([
  [4, 1],
  [5, 0],
])('one sample that opts out beside %i others exits with %i', (others, status) => {
  const page = fence('ts nocheck', 'not code') + fence('ts', 'const same = 1;').repeat(others);
  expect(check({ 'a.md': page }).status).toBe(status);
});
