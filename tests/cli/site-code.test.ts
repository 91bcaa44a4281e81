import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { linkPackages } from '../support/plugin-sites.ts';
import { octavo, removeScratch, scratch, writeSite } from '../support/sites.ts';

afterAll(removeScratch);

const build = (files: string) => octavo('build', writeSite(files), '--out', scratch(), '--no-cache');

test('one build tells of every import that leads nowhere, at its line', () => {
  const { status, stderr } = build(`
-- docs/a.md --
-- src/pages/index.js --
/*
 * A licence.
 */

import React from 'react';


import one from './one';
import two from 'not-installed';
import Three from '@theme/Three';
import {
  useColorMode,
  useFour,
} from '@docusaurus/theme-common';
import five from '!!raw-loader!@site/five.txt';

export default () => <Three>{one}{two}{useColorMode()}{useFour()}{five}</Three>;
`);
  expect(status).toBe(1);
  expect(stderr.match(/^src.*/gm)).toEqual([
    'src/pages/index.js:8:17: error: cannot find the module "./one"',
    'src/pages/index.js:9:17: error: cannot find the module "not-installed"',
    'src/pages/index.js:10:19: error: Octavo has no module "@theme/Three"',
    'src/pages/index.js:13:1: error: "@docusaurus/theme-common" has no useFour in Octavo',
    'src/pages/index.js:15:18: error: cannot find the module "!!raw-loader!@site/five.txt"',
  ]);
});

test('a page that throws is shown at the line of the site that does', () => {
  const { status, stderr } = build(`
-- docs/a.md --
-- src/Price.js --
// What a hide costs.

export function Price({ hide }) {
  return <b>{hide.price}</b>;
}
-- src/pages/index.tsx --
import { Price } from '../Price';

export default () => <Price />;
`);
  expect(status).toBe(1);
  expect(stderr).toMatch(/Could not render \/: Cannot read.*\nsrc\/Price\.js:4:\d+: .*\n {2}4 \| {3}return <b>/);
});

test('Tailwind runs with no PostCSS configuration, and is asked for if it is not installed', () => {
  const site = writeSite({
    'docs/a.md': '<p class="pt-wide">A</p>',
    'tailwind.config.js': "module.exports = { content: ['./docs/*.md'], theme: { spacing: { wide: '33px' } } };",
    'src/a.css': '/* Preflight */\n@import "tailwindcss/base";',
    'src/b.css': '\n\n@tailwind utilities;',
  });
  // Through this variable, pnpm lends the tests its own Tailwind.
  vi.stubEnv('NODE_PATH', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  // The bundler stops at whichever sheet fails first.
  const buildWith = (sheets: string) => {
    writeFileSync(join(site, 'octavo.yaml'), `customCss: [${sheets}]`);
    return octavo('build', site, '--no-cache').stderr;
  };
  expect(buildWith('src/a.css')).toMatch(/^src\/a\.css:2:9: error: cannot find the style sheet "tailwindcss\/base"/m);
  expect(buildWith('src/b.css')).toMatch(/^src\/b\.css:3:1: error: @tailwind needs Tailwind\. Install/m);

  writeFileSync(join(site, 'octavo.yaml'), 'customCss: [src/a.css, src/b.css]');
  const out = scratch();
  expect(octavo('build', linkPackages(site, { tailwindcss: 'tailwindcss-3' }), '--out', out, '--no-cache').stderr).toBe(
    '',
  );
  const dir = join(out, '_octavo/app');
  const sheet = readdirSync(dir).find((name) => /^site.*\.css$/.test(name));
  const css = readFileSync(join(dir, `${sheet}`), 'utf8');
  expect(css).toContain('.pt-wide{padding-top:33px}');
  expect(css).toMatch(/@layer octavo\.base\{([^{}]*\{[^{}]*\})*h1:where[^{]*\{font-size:inherit/);
});

test("a site without plugins can import Docusaurus's configuration, and count in its messages", () => {
  const site = writeSite(`
-- octavo.yaml --
title: Tannery
-- docs/a.md --
-- i18n/en/code.json --
{"hides": {"message": "one hide|many hides"}}
-- src/pages/index.js --
import { translate } from '@docusaurus/Translate';
import { usePluralForm } from '@docusaurus/theme-common';
import config from '@generated/docusaurus.config';

export default () => <p>{\`\${config.title}: \${usePluralForm().selectMessage(2, translate({ id: 'hides' }))}\`}</p>;
`);
  const [out, cache] = [scratch(), scratch()];
  const home = () => {
    expect(octavo('build', site, '--out', out, '--cache-dir', cache).stderr).toBe('');
    return readFileSync(join(out, 'index.html'), 'utf8');
  };
  expect(home()).toContain('<p>Tannery: many hides</p>');
  writeFileSync(join(site, 'octavo.yaml'), 'title: Saddlery');
  expect(home()).toContain('<p>Saddlery: many hides</p>');
});
