import { afterAll, expect, test } from 'vitest';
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
