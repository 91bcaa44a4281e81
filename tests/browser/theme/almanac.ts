import { test as base, fixture } from './sites.ts';

export const LONG_TAG = 'w'.repeat(64);

const filler = (name: string) => Array.from({ length: 30 }, (_, n) => `${name} paragraph ${n}.`).join('\n\n');

/** A site with two versions, no home page of its own, a crowded navbar and long pages. */
const almanac = Object.fromEntries(
  Object.entries(fixture('almanac')).map(([name, text]) => [
    name,
    text.replaceAll('LONG_TAG', LONG_TAG).replace(/FILLER (\w+)/g, (_, word) => filler(word)),
  ]),
);

export const test = base.extend<object, { site: string }>({
  site: [async ({ serveSite }, use) => use(await serveSite(almanac)), { scope: 'worker' }],
});
