import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corpus, octavoc } from '../support/sites.ts';

test('routes, titles, neighbours and anchors of real sites are those of Docusaurus', ({ skip }) => {
  if (!corpus) return skip('OCTAVO_CORPUS is not set');
  const sites = readdirSync(corpus).filter((name) => existsSync(join(corpus, name, 'expected.json')));
  expect(sites).not.toEqual([]);

  for (const name of sites) {
    const listed = octavoc('list', join(corpus, name));
    const compare = [join(corpus, 'compare.mjs'), join(corpus, name, 'expected.json')];
    const compared = spawnSync(process.execPath, compare, { input: listed.stdout, encoding: 'utf8' });
    console.log(`${name}: ${compared.stdout.trim()}`);
    expect.soft(listed.status, listed.stderr).toBe(0);
    expect.soft(compared.status, compared.stdout).toBe(0);
  }
});
