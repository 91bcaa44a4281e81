import { expect, test } from 'vitest';
import { octavo, octavoc, writeSite } from '../support/sites.ts';

function imported(options: object, names: string[]) {
  const site = writeSite({
    'docusaurus.config.js': `module.exports = ${JSON.stringify({ title: 'Harbour', presets: [['classic', options]] })};`,
    ...Object.fromEntries(['docs/a.md', ...names].map((name) => [name, 'Text.'])),
  });
  const { status, stdout } = octavo('import', site, '--no-build');
  expect(status).toBe(0);
  const routes = () => JSON.parse(octavoc('list', site).stdout).routes.sort();
  return { site, report: stdout, routes };
}

test('what Docusaurus leaves out stays out', () => {
  const { report, routes } = imported(
    {
      docs: { include: ['**/*.md', '!internal/**'], exclude: ['**/+(staff|private)/**'] },
      blog: { include: [] },
      pages: { exclude: ['./lab/**'] },
    },
    ['docs/internal/b.md', 'docs/x/staff/c.md', 'blog/2024-03-01-d.md', 'src/pages/lab/e.md', 'src/pages/f.md'],
  );
  expect(report).not.toContain('to do');
  expect(routes()).toEqual(['/', '/blog', '/docs/a', '/f', '/search']);
});

test('src/pages stays out of a site that turned its pages off', () => {
  expect(imported({ pages: false }, ['src/pages/f.md']).routes()).toEqual(['/', '/docs/a', '/search']);
});

test('a pattern that means something else here is listed', () => {
  const { site, report } = imported({ docs: { exclude: ['(?!a)*.md'] } }, ['docs/_part.md']);
  expect(report).toContain('cannot use the pattern "(?!a)*.md"');
  expect(report).toContain('docs.exclude (names that start with _, such as _part.md, are left out too)');
  expect(octavoc('check', site).status).toBe(1);
});
