// The last step of this package's own build. It bundles the default app for ./prebuilt.ts.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Site } from '@octavo/manifest';
import { BASE_PLACEHOLDER } from './base-url.ts';
import { licencesOf } from './licences.ts';
import { makeBundle } from './make.ts';
import { API_MODULE, INDEX_FILE, type PrebuiltIndex, prebuiltDir, SEARCH_PATH } from './prebuilt.ts';

function write(file: string, content: string | Uint8Array) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

async function prebuild(siteDir: string, localeCount: number, specifiers: string[] = []) {
  // The bundler reads no more of a site than this.
  const site = {
    baseUrl: BASE_PLACEHOLDER,
    locales: Array.from({ length: localeCount }, () => ({})),
    search: { pagePath: BASE_PLACEHOLDER + SEARCH_PATH },
  } as Site;
  const modules = specifiers.map((specifier) => ({ specifier, file: '', line: 0 }));
  const compiled = { site, sites: [site], app: { css: [], pages: [], modules }, sources: {} };
  const { bundle, modules: bundled } = await makeBundle(compiled, { siteDir, browserMode: 'production' });
  const { key, assets, clientFiles, serverFiles = [] } = bundle;

  const dir = prebuiltDir(compiled);
  rmSync(dir, { recursive: true, force: true });
  for (const [name, content] of clientFiles) write(join(dir, 'client', name), content);
  for (const [name, content] of serverFiles) {
    // Threads import these files where they lie, whatever a site's base URL is.
    if (String(content).includes(BASE_PLACEHOLDER)) throw new Error(`${name} depends on the base URL`);
    write(join(dir, 'server', name), content);
  }
  const listed = [...clientFiles].map(([name, content]) => ({ name, isText: typeof content === 'string' }));
  write(join(dir, INDEX_FILE), JSON.stringify({ key, assets, clientFiles: listed } satisfies PrebuiltIndex));
  write(join(dir, 'LICENSES.txt'), licencesOf(bundled));
}

process.env.NODE_ENV = 'production';
const emptySite = mkdtempSync(join(tmpdir(), 'octavo-'));
try {
  for (const localeCount of [1, 2]) await prebuild(emptySite, localeCount);
  await prebuild(emptySite, 2, [API_MODULE]);
} finally {
  rmSync(emptySite, { recursive: true });
}
