// The modules that site plugins make: their routes and data, their global data, and the list of client modules.
import type { Plugin } from 'vite';
import { ownFile } from '../installation.ts';
import { withSlashes } from '../paths.ts';
import type { PluginCode } from '../plugins/job.ts';
import type { Compiled } from '../service/protocol.ts';
import { CONFIG_MODULE, configModule } from './config-module.ts';
import type { InputLog } from './input-log.ts';
import { compileJsx } from './scripts.ts';
import type { SiteFolder } from './site-folder.ts';
import { isPath } from './specifiers.ts';

export const PLUGIN_MODULE: RegExp = /^\0plugin:/;
const GLOBAL_DATA = 'octavo:global-data';
export const CLIENT_MODULES = 'octavo:client-modules';

interface Sources {
  compiled: Compiled;
  plugins?: PluginCode;
}

export const clientModulesOf = ({ compiled, plugins }: Sources): string[] => [
  ...new Set([...(plugins?.clientModules ?? []), ...(compiled.app.clientModules ?? [])]),
];

export const usesPluginModules = (sources: Sources): boolean =>
  !!sources.plugins || clientModulesOf(sources).length > 0;

const clientModulesModule = (specifiers: string[]) => `
import { withClientModules } from ${JSON.stringify(withSlashes(ownFile('compat/client-modules.js')))};
${specifiers.map((specifier, index) => `import * as m${index} from ${JSON.stringify(specifier)};`).join('\n')}
export default (app) => withClientModules(app, [${specifiers.map((_, index) => `m${index}`)}]);
`;

const jsonOf = (text: string) => `JSON.parse(${JSON.stringify(text)})`;

/** Locales with the same data share it. */
function globalDataModule(byLocale: Record<string, string>) {
  const distinct = [...new Set(Object.values(byLocale))];
  const members = Object.entries(byLocale).map(
    ([code, json]) => `${JSON.stringify(code)}: all[${distinct.indexOf(json)}]`,
  );
  return `const all = [${distinct.map(jsonOf)}];\nexport default { ${members} };`;
}

export function pluginModules(code: Sources & { folder: SiteFolder }, log?: InputLog): Plugin {
  return {
    name: 'octavo:plugin-modules',
    enforce: 'pre',
    resolveId: {
      // A preview is started anew when its site first needs more than this.
      filter: usesPluginModules(code) ? {} : { id: /^(octavo:global-data|@generated\/docusaurus\.config)$/ },
      handler(specifier, importer, options) {
        // With this ending, no other plugin takes the module for JSON or JSX.
        if (
          [GLOBAL_DATA, CLIENT_MODULES, CONFIG_MODULE].includes(specifier) ||
          code.plugins?.modules[specifier] !== undefined
        ) {
          return `\0plugin:${specifier}.mjs`;
        }
        if (!PLUGIN_MODULE.test(importer ?? '') || isPath(specifier)) return null;
        return this.resolve(specifier, code.folder.file('package.json'), options);
      },
    },
    load: {
      filter: { id: PLUGIN_MODULE },
      async handler(id) {
        const specifier = id.replace(PLUGIN_MODULE, '').replace(/\.mjs$/, '');
        if (specifier === GLOBAL_DATA) return globalDataModule(code.plugins?.globalData ?? {});
        if (specifier === CLIENT_MODULES) return clientModulesModule(clientModulesOf(code));
        if (specifier === CONFIG_MODULE && !code.plugins) {
          // Only the modules of plugins are part of the bundle's key.
          log?.forbidReuse();
          return configModule(code.compiled.site);
        }
        const source = code.plugins?.modules[specifier] ?? '';
        if (specifier.endsWith('.json')) return `export default ${jsonOf(source)};`;
        return (await compileJsx(source, specifier, this.environment.mode === 'dev')).code;
      },
    },
  };
}
