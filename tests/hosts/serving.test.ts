import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parseHeaders } from '@cloudflare/pages-shared/metadata-generator/parseHeaders';
import { parseAllHeaders } from '@netlify/headers-parser';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findNginx } from '../../scripts/find-nginx.mjs';
import { octavo, scratch, writeSite } from '../support/sites.ts';
import { cloudflare, type Host, nginx, octavoServe, visit } from './hosts.ts';

const REDIRECTS = [
  ['/docs/intro.html', '/docs/intro', 'Intro'],
  ['/docs/guide.html', '/docs/guide/', 'Guide'],
  ['/docs/Intro', '/docs/intro', 'Intro'],
  ['/old.html', '/docs/intro', 'Intro'],
  ['/old.htm', '/docs/intro', 'Intro'],
  ['/folder/index.html', '/docs/guide/', 'Guide'],
  ['/earlier (été)', '/docs/intro', 'Intro'],
  ['/report', '/report.html', 'Report'],
  ['/demo.html', '/demo/', 'Demo'],
];
const POLICY = { scriptSources: ['https://widget.example.org', 'wasm-unsafe-eval', 'blob:'] };

const site = writeSite({
  'docs/intro.md': '# Intro',
  'docs/guide/index.md': '# Guide',
  'static/report.html': '<h1>Report</h1>',
  'static/demo/index.html': '<h1>Demo</h1>',
  'static/assets/logo.svg': '<svg/>',
});
const cacheDir = scratch();

function build(settings: object) {
  const redirects = REDIRECTS.map(([from, to]) => ({ from, to }));
  writeSite({ 'octavo.yaml': JSON.stringify({ redirects, ...settings }) }, site);
  const out = join(scratch(), 'build');
  const { status, stdout, stderr } = octavo('build', site, '--out', out, '--cache-dir', cacheDir);
  expect(status, stderr).toBe(0);
  return { out, stdout, stderr };
}

const hosts = { 'octavo serve': octavoServe, 'Cloudflare Pages': cloudflare, nginx };
// `npm test` fetches nginx on Debian.
const lacksNginx = !findNginx();

describe.each([
  { url: 'https://example.org', contentSecurityPolicy: POLICY },
  { trailingSlash: true },
  { trailingSlash: false },
])('with %j', (settings) => {
  let built: ReturnType<typeof build>;
  beforeAll(() => {
    built = build(settings);
  });

  for (const [name, start] of Object.entries(hosts)) {
    describe.skipIf(start === nginx && lacksNginx)(name, () => {
      let host: Host;
      beforeAll(async () => {
        host = await start(built.out);
      });
      afterAll(() => host?.stop?.());

      test.each([
        ['/', 'Guide'],
        ['/docs/intro', 'Intro'],
        ['/docs/intro/', 'Intro'],
        ['/docs/guide', 'Guide'],
        ['/docs/guide/', 'Guide'],
        ['/report.html', 'Report'],
        ['/demo', 'Demo'],
        ['/demo/', 'Demo'],
        ...REDIRECTS.map(([from, , heading]) => [encodeURI(from), heading]),
      ])('%s ends on its page', async (path, heading) => {
        expect(await visit(host, path)).toEqual({ status: 200, heading });
      });

      test('an unknown address gets the not-found page', async () => {
        expect(await visit(host, '/docs/none/')).toEqual({ status: 404, heading: 'Page Not Found' });
      });

      test('only files with hashed names are cached for ever', async () => {
        const cachingOf = async (path) => (await host.get(path)).headers.get('cache-control');
        const script = readdirSync(join(built.out, '_octavo/app')).find((file) => file.endsWith('.js'));
        expect(await cachingOf(`/_octavo/app/${script}`)).toBe('public, max-age=31536000, immutable');
        for (const path of ['/', '/assets/logo.svg', '/_octavo/site.json', '/docs/intro.md']) {
          expect(await cachingOf(path), path).toMatch(/no-cache|max-age=0/);
        }
      });

      // nginx is given the policy by hand.
      test.skipIf(start === nginx)('the policy is sent only if the site asks for it', async () => {
        const sent = (await host.get('/')).headers.get('content-security-policy');
        if (!settings.contentSecurityPolicy) expect(sent).toBeNull();
        else
          expect(sent).toMatch(
            /^script-src 'self' 'sha256-\S+' https:\/\/widget.example.org 'wasm-unsafe-eval' blob:;/,
          );
      });
    });
  }

  test('Netlify and Cloudflare read _headers alike', async () => {
    const file = join(built.out, '_headers');
    const netlify = await parseAllHeaders({ headersFiles: [file], minimal: true });
    const { rules, invalid } = parseHeaders(readFileSync(file, 'utf8'));
    expect([netlify.errors, invalid]).toEqual([[], []]);
    expect(rules).toHaveLength(settings.contentSecurityPolicy ? 2 : 1);
    expect(netlify.headers.map((rule) => [rule.for, Object.values(rule.values)])).toEqual(
      rules.map((rule) => [rule.path, Object.values(rule.headers)]),
    );
  });

  test('the file that Netlify may keep in place of a page is that page', () => {
    const page = settings.trailingSlash === false ? 'docs/intro.html' : 'docs/intro/index.html';
    const alike = readdirSync(built.out, { recursive: true }).filter((file) => file.toLowerCase() === page);
    for (const file of alike) expect(readFileSync(join(built.out, file), 'utf8')).toContain('>Intro</h1>');
    expect(alike).toContain(page);
  });

  test('the summary says if there is no sitemap for want of a url', () => {
    expect(existsSync(join(built.out, 'sitemap.xml'))).toBe(Boolean(settings.url));
    expect(built.stdout.includes('sitemap')).toBe(!settings.url);
    expect(built.stderr).not.toContain('sitemap');
  });
});

test.skipIf(lacksNginx)('the nginx recipe works below a base URL, as the manual adapts it', async () => {
  const root = scratch();
  symlinkSync(build({ baseUrl: '/manual/' }).out, join(root, 'manual'));
  const host = await nginx(root, (recipe) => recipe.replace(/\/404\.html|\/_octavo\/app\//g, '/manual$&'));
  try {
    expect(await visit(host, '/manual/docs/intro.html')).toEqual({ status: 200, heading: 'Intro' });
    expect(await visit(host, '/manual/none')).toEqual({ status: 404, heading: 'Page Not Found' });
    const { headers } = await host.get('/manual/docs/intro.md');
    expect(headers.get('content-type')).toBe('text/markdown; charset=utf-8');
  } finally {
    host.stop();
  }
});
