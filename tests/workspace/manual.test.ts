import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import configSchema from '@octavo/manifest/octavo.schema.json' with { type: 'json' };
import { expect, test } from 'vitest';
import { octavo, repository, scratch } from '../support/sites.ts';

const read = (file) => readFileSync(join(repository, file), 'utf8');

test('the manual has no warnings', () => {
  const built = octavo('build', join(repository, 'docs'), '--strict', '--no-cache', '--out', join(scratch(), 'build'));
  expect(built).toMatchObject({ status: 0, stderr: '' });
});

test('the manual lists every diagnostic code', () => {
  const source = read('go/internal/tool/diag/codes.go');
  const codes = [...source.matchAll(/Code = "(.+)"/g)].map(([, code]) => code);
  const listed = [...read('docs/docs/diagnostics.md').matchAll(/^\| `([a-z-]+)` \|/gm)].map(([, code]) => code);
  expect(codes).toContain('broken-link');
  expect(listed.sort()).toEqual(codes.sort());
});

test('the manual names every configuration key', () => {
  const manual = readdirSync(join(repository, 'docs/docs'))
    .map((file) => read(`docs/docs/${file}`))
    .join('\n');
  const keys = [configSchema, ...Object.values(configSchema.$defs)].flatMap(({ properties = {} }) =>
    Object.keys(properties),
  );
  expect(keys).toContain('routeBasePath');
  expect(keys.filter((key) => !new RegExp(`[\`.]${key}[\`.]|\\b${key}:\\s`).test(manual))).toEqual([]);
});
