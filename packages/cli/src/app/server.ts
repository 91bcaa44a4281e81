import { createRenderer, type ModuleLoader, type PageAssets, type Renderer, slotModuleOf } from '@octavo/layout/server';
import { type ManifestLoader, pageFile } from '@octavo/manifest';
import { themeSlotVariants } from '@octavo/theme/site';
import type { BundleAssets } from '../bundle/assets.ts';
import { bundle } from './bundle.ts';

export { contentSecurityPolicy } from '@octavo/layout/server';

/** The bundler defines this where no code but Octavo's runs. */
const IS_DEFAULT_APP = !!(globalThis as { OCTAVO_DEFAULT_APP?: boolean }).OCTAVO_DEFAULT_APP;
const FRAME_SLOTS = ['SkipLink', 'Navbar', 'Footer', 'NotFound'] as const;
const IMPORTED_CHUNK = /import\("\.\/(.+?)"\)/g;

/** Of a slot that is left out, React would say only that some element is undefined. */
function checkSlots() {
  const absent = FRAME_SLOTS.filter((name) => !bundle.app.slots?.[name]);
  if (absent.length === 0) return;
  throw new Error(
    `The app lacks slots that every site needs: ${absent.join(', ')}.\n` +
      "Start from the default ones: import app from '@octavo/cli/app', and write slots: { ...app.slots, YOURS }.",
  );
}

export async function createSiteRenderer(manifest: ManifestLoader, assets: BundleAssets): Promise<Renderer> {
  checkSlots();
  const { loaders } = await import('octavo:body-modules');
  const { baseUrl, locale = '' } = manifest.site;
  const byPageFile = (base: string, table: Record<string, ModuleLoader> = {}) =>
    Object.entries(table).map(([path, load]) => [pageFile(base, path), load] as const);
  const reactPages = new Map([
    ...byPageFile('/', bundle.app.pages),
    ...byPageFile(baseUrl, { ...bundle.pages, ...bundle.translatedPages?.[locale] }),
  ]);

  /** An app writes its own loaders, so only their bundled text tells which chunks they load. */
  function assetsOf(used: unknown[]): PageAssets | undefined {
    if (!used.some(Boolean)) return undefined;
    const chunks = [...used.join().matchAll(IMPORTED_CHUNK)].map(([, name = '']) => assets.lazy[name]);
    const all = (kind: keyof PageAssets) => [...new Set(chunks.flatMap((chunk) => chunk?.[kind] ?? []))];
    return { styles: all('styles'), preloads: all('preloads') };
  }

  return createRenderer({
    ...bundle,
    manifest,
    slotVariants: IS_DEFAULT_APP ? themeSlotVariants : undefined,
    assets: {
      ...assets.main,
      forPage(page) {
        const { kind, path, modules } = page;
        if (kind === 'app') return assetsOf([reactPages.get(pageFile(baseUrl, path))]);
        const forBody = modules ? [bundle.loadModule, ...modules.map((specifier) => loaders[specifier])] : [];
        return assetsOf([slotModuleOf(bundle.app, page), ...forBody]);
      },
    },
  });
}
