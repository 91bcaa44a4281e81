import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRedirects } from '@cloudflare/pages-shared/metadata-generator/parseRedirects';
import { parseAllRedirects } from '@netlify/redirect-parser';
import { expect, test } from 'vitest';
import { octavoc, scratch, writeSite } from '../support/sites.ts';

async function parsed(settings: object, own = '') {
  const site = writeSite({ 'octavo.yaml': JSON.stringify(settings), 'docs/a.md': '# A', 'static/_redirects': own });
  const manifest = join(scratch(), 'manifest');
  expect(octavoc('compile', site, '--out', manifest)).toMatchObject({ status: 0 });
  const file = join(manifest, 'public/_redirects');
  return {
    netlify: await parseAllRedirects({ redirectsFiles: [file], configRedirects: [], minimal: true }),
    cloudflare: parseRedirects(readFileSync(file, 'utf8')),
  };
}

const fields = ({ from, to, status }) => `${from} ${to} ${status}`;

const redirects = [
  { from: '/old', to: '/docs/a?b=c d#e' },
  { from: '/été (1)/:id/*', to: '/docs/a' },
  { from: '/away', to: 'https://example.org/b' },
  { from: '/plain', to: 'http://example.org/b' },
  { from: '/long', to: `https://example.org/${'x'.repeat(2000)}` },
  { from: '/mail', to: 'mailto:a@example.org' },
];
const COMMON = [
  '/old /docs/a?b=c%20d#e 301',
  '/%C3%A9t%C3%A9%20(1)/%3Aid/%2A /docs/a 301',
  '/away https://example.org/b 301',
];

test.each([undefined, 'cloudflare'])('with the host %s, both hosts take every rule', async (host) => {
  const { netlify, cloudflare } = await parsed({ host, redirects });
  expect([netlify.errors, cloudflare.invalid]).toEqual([[], []]);
  expect(netlify.redirects.map(fields)).toEqual(COMMON);
  expect(cloudflare.rules.map(fields)).toEqual(COMMON);
});

test('for Netlify the rules are forced, and have no limits', async () => {
  const { netlify } = await parsed({ host: 'netlify', redirects });
  expect(netlify.errors).toEqual([]);
  expect(netlify.redirects.map(fields)).toEqual([
    ...COMMON,
    ...redirects.slice(3, 5).map((rule) => fields({ ...rule, status: 301 })),
  ]);
  expect(netlify.redirects.filter((rule) => !rule.force)).toEqual([]);
});

test("Cloudflare keeps all of the site's own rules, and as many of ours as it has room for", async () => {
  const from = Array.from({ length: 2050 }, (_, i) => `/old/${i}`);
  const own = '\uFEFF# Ours\r\n/old/0 /docs/a 302\r\n/news/* /docs/a 302\r\n/old/1 /docs/a 302';
  const { netlify, cloudflare } = await parsed({ redirects: [{ from, to: '/docs/a' }] }, own);
  expect([netlify.errors, cloudflare.invalid]).toEqual([[], []]);
  expect(cloudflare.rules.filter(({ status }) => status === 302).map((rule) => rule.from)).toEqual([
    '/old/0',
    '/news/*',
    '/old/1',
  ]);
  expect(cloudflare.rules).toHaveLength(2002);
});
