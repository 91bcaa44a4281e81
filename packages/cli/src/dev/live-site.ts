import type { Site } from '@octavo/manifest';
import type { ViteDevServer } from 'vite';
import { BODY_MODULES, SITE_MODULE, type SiteCode, siteModule } from '../bundle/generated.ts';
import { CONTENT_ID, importedSources } from '../bundle/imported-content.ts';
import { clientModulesOf, PLUGIN_MODULE, usesPluginModules } from '../bundle/plugin-modules.ts';
import { findingsOf, type MissingImport } from '../bundle/result.ts';
import { openSiteFolder } from '../bundle/site-folder.ts';
import type { PluginState } from '../plugins/for-preview.ts';
import type { Compiled, Outcome } from '../service/protocol.ts';
import { type ModuleServerOptions, startModuleServer } from './module-server.ts';

/** The latest state of a previewed site. It tells the open pages, which run ../app/preview.ts, of each change. */
export interface LiveSite {
  /** Absent until the site has once compiled without errors. `site` is the first of `sites`. */
  running(): { site: Site; sites: Site[]; vite: ViteDevServer; formerBaseUrl?: string; reloads: number } | undefined;
  /** The errors that the site has now, as text. */
  errors(): string;
  apply(outcome: Outcome, plugins: PluginState): Promise<void>;
}

/** The ways to bring a page up to date, from the most to the least disruptive, and what each depends on. */
function needsOf(code: SiteCode, bundlerKey: string) {
  const { sites, app } = code.compiled;
  const heads = sites.map((site) => [
    site.baseUrl,
    site.headTags,
    site.preBodyTags,
    site.postBodyTags,
    site.favicon,
    site.colorMode,
  ]);
  return {
    restart: JSON.stringify([
      code.folder.roots,
      bundlerKey,
      usesPluginModules(code),
      code.plugins?.aliases,
      code.plugins?.themeDirs,
    ]),
    reload: JSON.stringify([
      siteModule(code),
      importedSources(code.compiled),
      heads,
      clientModulesOf(code),
      code.plugins?.modules,
      code.plugins?.globalData,
    ]),
    modules: JSON.stringify(app.modules.map(({ specifier }) => specifier)),
  };
}

export function createLiveSite(siteDir: string, options: ModuleServerOptions): LiveSite {
  let current: { code: SiteCode; vite: ViteDevServer; needs: ReturnType<typeof needsOf> } | undefined;
  let errors = '';
  let formerBaseUrl: string | undefined;
  /** A document holds this count, so that one which was still loading when pages were told to reload does so too. */
  let reloads = 0;

  function onMissing(missing: MissingImport) {
    for (const { file, line, message, code } of current ? findingsOf([missing], current.code.compiled.app) : []) {
      console.error(`${file}:${line}:1: warning: ${message} [${code}]`);
    }
  }

  async function start(code: SiteCode, needs: ReturnType<typeof needsOf>) {
    // Open pages reload when they find that their server is gone and another has come.
    await current?.vite.close();
    const vite = await startModuleServer(code, options);
    reloads++;
    vite.environments.client.hot.on('octavo:hello', (document: { reloads: number }, page) => {
      if (document.reloads !== reloads) page.send({ type: 'full-reload' });
      else if (errors) page.send('octavo:errors', { report: errors });
      else page.send('octavo:refresh', {});
    });
    current = { code, vite, needs };
  }

  async function show(compiled: Compiled, { code: plugins, bundlerKey }: PluginState) {
    const baseUrl = current?.code.compiled.site.baseUrl;
    if (baseUrl !== compiled.site.baseUrl) formerBaseUrl = baseUrl;
    const code = { folder: openSiteFolder(siteDir, compiled.app), compiled, plugins, onMissing };
    const needs = needsOf(code, bundlerKey);
    if (needs.restart !== current?.needs.restart) return start(code, needs);

    const before = current.needs;
    const { client } = current.vite.environments;
    Object.assign(current.code, { compiled, plugins });
    current.needs = needs;
    const [siteNode, modulesNode] = [SITE_MODULE, BODY_MODULES].map((id) => client.moduleGraph.getModuleById(id));
    if (needs.reload !== before.reload) {
      const others = [...client.moduleGraph.idToModuleMap.values()].filter(({ id }) =>
        [PLUGIN_MODULE, CONTENT_ID].some((ids) => ids.test(id ?? '')),
      );
      for (const node of [siteNode, modulesNode, ...others]) if (node) client.moduleGraph.invalidateModule(node);
      reloads++;
      client.hot.send({ type: 'full-reload' });
    } else if (needs.modules !== before.modules && modulesNode) {
      await client.reloadModule(modulesNode);
    } else {
      client.hot.send('octavo:refresh', {});
    }
  }

  return {
    running: () => current && { ...current.code.compiled, vite: current.vite, formerBaseUrl, reloads },
    errors: () => errors,
    async apply({ compiled, ...outcome }, plugins) {
      errors = outcome.errors;
      current?.vite.environments.client.hot.send('octavo:errors', { report: errors });
      if (compiled) await show(compiled, plugins);
    },
  };
}
