import { resolve } from 'node:path';
import type { InlineConfig } from 'vite';
import { ownFile } from '../installation.ts';
import { withSlashes } from '../paths.ts';
import { contentStyles } from './content-styles.ts';
import { fileReferences } from './file-references.ts';
import { generatedModules, type SiteCode } from './generated.ts';
import { grammars } from './grammars.ts';
import { importedContent } from './imported-content.ts';
import { siteImports } from './imports.ts';
import type { InputLog } from './input-log.ts';
import { siteMermaid } from './mermaid.ts';
import { pluginModules } from './plugin-modules.ts';
import { requireContexts } from './require-contexts.ts';
import { routeProps } from './route-props.ts';
import { shakeableRouter } from './router.ts';
import { siteScripts } from './scripts.ts';
import { sheetsFromRoot } from './sheet-addresses.ts';
import { siteTools } from './site-tools.ts';
import { styleSheets } from './style-sheets.ts';
import { svgComponents } from './svg.ts';
import { webpackImports } from './webpack-imports.ts';

/** These hold state or contexts, so a site always gets this package's copy, whatever it has installed. */
export const OWN_PACKAGES: string[] = ['@octavo/layout', '@octavo/manifest', '@octavo/search', '@octavo/theme'];
const REACT_PACKAGES = ['react', 'react-dom', 'react-router-dom'];

/** What building and previewing share. Vite's root is this package, so a site's `vite.config` is not read. */
export function viteConfig(code: SiteCode, log?: InputLog): InlineConfig {
  const { folder } = code;
  const tsconfig = ownFile('../site.tsconfig.json');
  const sitePlugins = () => [
    webpackImports(folder, log),
    siteImports(code, log),
    styleSheets(folder, log),
    siteScripts(folder),
    svgComponents(folder),
    fileReferences(folder, log),
    requireContexts(folder, log),
    contentStyles,
  ];
  return {
    // `dedupe` looks from here, and an installed copy carries its own packages in dist/node_modules.
    root: ownFile('.'),
    configFile: false,
    envDir: false,
    envPrefix: [],
    tsconfig,
    // Lets CSS name a static file as url(/img/a.png).
    publicDir: folder.file('static'),
    appType: 'custom',
    clearScreen: false,
    // A browser skips a rule that it cannot read, and so must the minifier.
    css: { postcss: {}, lightningcss: { errorRecovery: true } },
    assetsInclude: /\.(zip|docx?|xlsx?|pptx?|csv|bmp|tiff?)$/i,
    resolve: {
      dedupe: [...REACT_PACKAGES, ...OWN_PACKAGES],
      alias: [
        sheetsFromRoot(folder),
        // Style sheets name packages so for webpack.
        { find: /^~(?=[\w@])/, replacement: '' },
        { find: '@octavo/cli/app', replacement: withSlashes(ownFile('app/default-app.js')) },
        ...folder.roots.map(([name, dir]) => ({ find: name ? `@site/${name}` : '@site', replacement: dir })),
        ...Object.entries(code.plugins?.aliases ?? {}).map(([find, replacement]) => ({ find, replacement })),
      ],
    },
    plugins: [
      pluginModules(code, log),
      importedContent(code),
      grammars(code, log),
      routeProps(folder),
      generatedModules(code, log),
      siteMermaid(folder, log),
      shakeableRouter,
      ...sitePlugins(),
      siteTools(resolve(folder.file('')), code.plugins?.bundlerPlugins ?? [], log),
    ],
    worker: { plugins: sitePlugins, rolldownOptions: { tsconfig } },
  };
}
