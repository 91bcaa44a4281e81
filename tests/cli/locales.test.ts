import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { FRENCH_INTRO, kiln, scatteredKiln } from '../support/kiln.ts';
import { buildSite, octavo, octavoc, scratch, startServer, writeSite } from '../support/sites.ts';
import { read, renderedPages, snapshot } from './output.ts';
import { rawRequest } from './request.ts';

const filesIn = (dir: string) =>
  Object.entries(snapshot(dir)).flatMap(([name, kind]) => (kind === 'folder' ? [] : name));
const canonicalOf = (html: string) => /rel="canonical" href="(.*?)"/.exec(html)?.[1];
const alternatesOf = (html: string) =>
  Object.fromEntries(
    [...html.matchAll(/<link rel="alternate" hreflang="(.*?)" href="(.*?)"/g)].map((match) => match.slice(1)),
  );

function warmBuild(site: string, out: string, cache: string, ...flags: string[]) {
  const { status, stdout, stderr } = octavo('build', site, '--out', out, '--cache-dir', cache, ...flags);
  expect(status, stderr).toBe(0);
  return stdout;
}

async function serverOf(command: 'serve' | 'dev', folder: string, ...flags: string[]) {
  const server = await startServer(command, folder, ...flags);
  onTestFinished(() => void server.stop());
  return async (path: string) => {
    const { status, text, headers } = await rawRequest(server.url, path);
    return { status, headers, text, lang: /<html lang="(.*?)"/.exec(text)?.[1] };
  };
}

/** Lists the addresses on its own domain that the pages in a folder name, and at which the folder has nothing. */
function deadAddresses(dir: string, baseUrl: string, except = /^$/) {
  const files = filesIn(dir);
  const named = files
    .filter((name) => /\.(html|css)$/.test(name) && !except.test(name))
    .flatMap((name) => [...read(dir, name).matchAll(/(?: href="| src="|url\()(\/[^"?#)]*)/g)].map(([, path]) => path));
  expect(named.length).toBeGreaterThan(100);
  const has = (path: string) => [path, join(path, 'index.html')].some((name) => files.includes(name));
  return [...new Set(named)].filter((path) => !path.startsWith(baseUrl) || !has(path.slice(baseUrl.length)));
}

describe('three locales on one domain', () => {
  let site: string;
  let out: string;
  let cache: string;
  let summary: string;
  beforeAll(() => {
    [site, out, cache] = [writeSite(kiln()), join(scratch(), 'out'), scratch()];
    summary = warmBuild(site, out, cache);
  });

  test('share one bundle and one copy of each file', () => {
    expect(summary).toMatch(/Built \d+ pages in 3 locales/);
    const once = filesIn(out).filter((name) => /\/main-.*js$|logo\.svg|pot-.*svg|_headers|nojekyll/.test(name));
    expect(once.map((name) => name.replace(/-.*/, ''))).toEqual([
      '.nojekyll',
      '_headers',
      '_octavo/app/main',
      'assets/pot',
      'img/logo.svg',
    ]);
    expect(deadAddresses(out, '/')).toEqual([]);
  });

  test('name their language, their translations and their original', () => {
    const alternates = {
      en: 'https://example.org/docs/intro',
      fr: 'https://example.org/fr/docs/debut',
      ar: 'https://example.org/ar/docs/intro',
      'x-default': 'https://example.org/docs/intro',
    };
    for (const [code, direction] of Object.entries({ en: 'ltr', fr: 'ltr', ar: 'rtl' })) {
      const url = alternates[code];
      const html = read(out, new URL(url).pathname, 'index.html');
      expect(html).toContain(`<html lang="${code}" dir="${direction}"`);
      expect(html).toContain(`property="og:locale" content="${code}"`);
      expect(html).toContain('<article>');
      expect([canonicalOf(html), alternatesOf(html)]).toEqual([url, alternates]);
    }
    const untranslated = read(out, 'ar/docs/glaze/index.html');
    expect(canonicalOf(untranslated)).toBe('https://example.org/docs/glaze');
    expect(untranslated).toContain('<article lang="en" dir="ltr">');
    expect(read(out, 'ar/news/index.html')).toContain('<article class="oc-post-preview" lang="en" dir="ltr">');
    expect(alternatesOf(read(out, 'fr/404.html'))).toEqual({});
  });

  test('link the feeds of each blog', () => {
    const feeds = [...read(out, 'fr/index.html').matchAll(/type="application\/rss\+xml" href="(.*?)"/g)];
    expect(feeds.map(([, href]) => href)).toEqual(['/fr/blog/rss.xml', '/fr/news/rss.xml']);
  });

  test('are served with their own page for a missing address', async () => {
    const get = await serverOf('serve', out);
    for (const [path, lang] of Object.entries({
      '/none': 'en',
      '/fr/a/none': 'fr',
      '/ar/none': 'ar',
      '/french': 'en',
    })) {
      expect(await get(path), path).toMatchObject({ status: 404, lang });
    }
    expect((await get('/fr?a=1')).headers.location).toBe('/fr/?a=1');
    expect(await get('/fr/docs/debut')).toMatchObject({ status: 200, lang: 'fr' });
    expect(octavo('serve', join(out, 'fr'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('whole build'),
    });
  });

  test('come out the same from a stored manifest', () => {
    const manifest = join(scratch(), 'manifest');
    expect(octavoc('compile', site, '--out', manifest).status).toBe(0);
    const other = join(scratch(), 'out');
    warmBuild(site, other, cache, '--manifest', manifest);
    const published = (dir: string) =>
      Object.entries(snapshot(dir)).filter(([name]) => !name.startsWith('.octavo-ledger'));
    expect(published(other)).toEqual(published(out));
    expect(octavo('build', site, '--manifest', manifest, '--locale', 'fr')).toMatchObject({ status: 2 });
  });

  test('render one page again for an edit to one translation', () => {
    writeFileSync(join(site, FRENCH_INTRO), read(site, FRENCH_INTRO).replace('Chaleur', 'Cuisson'));
    expect(renderedPages(warmBuild(site, out, cache))).toBe(1);
    expect(read(out, 'fr/docs/debut/index.html')).toContain('Cuisson');
  });

  test('can be picked with --locale', () => {
    warmBuild(site, out, cache, '--locale', 'fr', '--locale', 'ar');
    expect(['index.html', 'fr/img', 'ar/img'].map((name) => existsSync(join(out, name)))).toEqual([false, true, false]);
    // As in Docusaurus, one alone has the site's base URL.
    warmBuild(site, out, cache, '--locale', 'fr');
    expect(read(out, 'index.html')).toContain('<h1>Bienvenue</h1>');
    expect(deadAddresses(out, '/').filter((path) => !path.startsWith('/ar/'))).toEqual([]);
    const { status, stderr } = octavo('build', site, '--out', out, '--cache-dir', cache, '--locale', 'fra');
    expect([status, stderr]).toEqual([1, expect.stringContaining('the site has no locale "fra"')]);
  });
});

describe('locales at addresses of their own', () => {
  let site: string;
  let out: string;
  beforeAll(() => {
    site = writeSite(scatteredKiln());
    out = buildSite(site);
  });

  test('have all that they name, on each domain', () => {
    expect(deadAddresses(out, '/manual/', /^fr\//)).toEqual([]);
    expect(deadAddresses(join(out, 'fr'), '/')).toEqual([]);
    expect(readdirSync(join(out, 'fr/_octavo/app'))).toEqual(readdirSync(join(out, 'en/_octavo/app')));
    expect(filesIn(out).filter((name) => read(out, name).includes('octavo-base-url'))).toEqual([]);
    expect(alternatesOf(read(out, 'arabic/docs/intro/index.html'))).toMatchObject({
      fr: 'https://example.fr/docs/debut',
      'x-default': 'https://example.org/manual/en/docs/intro',
    });
  });

  test('have the files that a host reads at the top of each domain', () => {
    const rules = (dir: string) => read(dir, '_headers').match(/^\/.*/gm);
    expect(rules(out)).toEqual(['/manual/*', '/manual/en/_octavo/app/*']);
    expect(rules(join(out, 'fr'))).toEqual(['/*', '/_octavo/app/*']);
    expect(filesIn(out).filter((name) => name.endsWith('.nojekyll'))).toEqual(['.nojekyll', 'fr/.nojekyll']);
    expect(read(out, 'index.html')).toContain('content="0; url=/manual/en/"');
  });

  test('are served', async () => {
    const get = await serverOf('serve', out);
    expect(await get('/manual/arabic/none')).toMatchObject({ status: 404, lang: 'ar' });
    expect(await get('/manual/none')).toMatchObject({ status: 404, lang: 'en' });
    expect((await get('/')).headers.location).toBe('/manual/en/');
    expect((await get('/manual/arabic/')).headers['content-security-policy']).toContain("script-src 'self'");
    const getFrench = await serverOf('serve', join(out, 'fr'));
    expect(await getFrench('/docs/debut')).toMatchObject({ status: 200, lang: 'fr' });
  });

  test('are previewed from one server', async () => {
    const get = await serverOf('dev', site, '--cache-dir', scratch());
    const pages = { '/manual/en/docs/intro': 'en', '/manual/fr/docs/debut': 'fr', '/manual/arabic/': 'ar' };
    for (const [path, lang] of Object.entries(pages))
      expect(await get(path), path).toMatchObject({ status: 200, lang });
    expect(await get('/manual/fr/docs/intro')).toMatchObject({ status: 404, lang: 'fr' });
    expect((await get('/manual/fr/_octavo/pages/docs/debut.json')).text).toContain('durcit');
    for (const path of ['/manual/en/img/logo.svg', '/_octavo/dev/img/logo.svg'])
      expect((await get(path)).status).toBe(200);
  });
});

test('a manifest from before locales and lists of blogs still renders', () => {
  const stored = writeSite(read(import.meta.dirname, 'fixtures/release-0.1.txtar'));
  const out = buildSite(join(stored, 'site'), '--manifest', join(stored, 'manifest'));
  expect(read(out, 'index.html')).toContain('<main>Start</main>');
  expect(read(out, '404.html')).toContain('<html lang="de"');
  expect(read(out, 'blog/index.html')).toContain('<h1>Log</h1>');
  const doc = read(out, 'docs/a/index.html');
  expect([canonicalOf(doc), alternatesOf(doc)]).toEqual(['https://example.org/old/docs/a', {}]);
  expect(doc).toContain('href="/old/blog/rss.xml"');
  expect(doc).toContain('<p>Ton.</p>');
  // With one locale, no reader loads the code for several.
  expect(
    filesIn(out).filter((name) => name.endsWith('.js') && /x-default|oc-locale-dropdown/.test(read(out, name))),
  ).toEqual([]);
});
