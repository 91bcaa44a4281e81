import type { Server } from 'node:http';
import { join } from 'node:path';
import { DATA_DIR } from '@octavo/manifest';
import react from '@vitejs/plugin-react';
import { createServer, type InlineConfig, mergeConfig, type ViteDevServer } from 'vite';
import { OWN_PACKAGES, viteConfig } from '../bundle/config.ts';
import type { SiteCode } from '../bundle/generated.ts';
import { ownFile } from '../installation.ts';
import { nameWithin, withAncestors, withSlashes } from '../paths.ts';
import { POLL_INTERVAL } from './watcher.ts';

/** Vite answers only below this path, which does not depend on the site's base URL. */
export const MODULES_BASE: string = `/${DATA_DIR}/dev/`;
const ENTRIES = ['app/preamble.js', 'app/preview.js'];
export const ENTRY_URLS: string[] = ENTRIES.map((entry) => MODULES_BASE + entry);

/** Vite would find these only when a page first needs them, and reload it; below node_modules, never. */
const PREBUNDLED = [
  'clsx',
  'react-dom/client',
  'react-router-dom',
  '@octavo/search > algoliasearch/lite',
  '@octavo/search > porter2',
  '@octavo/theme > @tanstack/react-virtual',
];

/** Each is one module with no imports, and a site needs at most one, so they are served as they are. */
const STEMMERS = '@orama/stemmers';

export interface ModuleServerOptions {
  server: Server;
  cacheDir: string;
  poll: boolean;
}

/** Starts Vite, which serves the site's code and hot-reloads it. */
export async function startModuleServer(
  code: SiteCode,
  { server, cacheDir, poll }: ModuleServerOptions,
): Promise<ViteDevServer> {
  const dirs = [ownFile('..'), ...code.folder.roots.map(([, dir]) => dir)];
  const packageDirs = dirs.flatMap(withAncestors).map((dir) => join(dir, 'node_modules'));
  const config: InlineConfig = {
    base: MODULES_BASE,
    cacheDir: join(cacheDir, 'vite'),
    logLevel: 'error',
    plugins: [react()],
    optimizeDeps: { entries: [], include: PREBUNDLED, exclude: [...OWN_PACKAGES, STEMMERS] },
    server: {
      middlewareMode: true,
      hmr: { server },
      // The caller checks the host of requests, and a socket needs a token that only they can get.
      allowedHosts: true,
      cors: false,
      // On Windows, Vite's watcher would keep the folders of the site's code from being renamed.
      watch: poll || process.platform === 'win32' ? { usePolling: true, interval: POLL_INTERVAL } : {},
      fs: { allow: [...dirs, ...packageDirs, cacheDir] },
    },
  };
  const vite = await createServer(mergeConfig(viteConfig(code), config));
  // A new file there may mend an import that has failed.
  vite.watcher.add(code.folder.file('src'));
  for (const entry of ENTRIES) void vite.warmupRequest(`/${entry}`);
  return vite;
}

/** Whether a path below `MODULES_BASE` is something that the site's code imports. Vite itself would hand out more. */
export function isImported({ config, environments }: ViteDevServer, path: string): boolean {
  const { moduleGraph } = environments.client;
  if ([...ENTRIES, '@vite/client', '@react-refresh'].includes(path)) return true;
  if (path.startsWith('@id/')) return !!moduleGraph.getModuleById(path.slice('@id/'.length).replace('__x00__', '\0'));
  const root = process.platform === 'win32' ? '' : '/';
  const file = withSlashes(path.startsWith('@fs/') ? join(root, path.slice('@fs/'.length)) : join(config.root, path));
  return !!moduleGraph.getModulesByFile(file)?.size || !!nameWithin(config.cacheDir, file);
}
