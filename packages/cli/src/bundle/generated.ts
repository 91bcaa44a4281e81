// The modules that have no file: the two that tie a site to ../app, and those that the compiler makes of pages.
import MagicString from 'magic-string';
import { type Plugin, parseAst } from 'vite';
import { ownFile } from '../installation.ts';
import { withSlashes } from '../paths.ts';
import type { PluginCode } from '../plugins/job.ts';
import type { Compiled } from '../service/protocol.ts';
import { IMPORTED } from './imported-content.ts';
import type { InputLog } from './input-log.ts';
import { CLIENT_MODULES, clientModulesOf } from './plugin-modules.ts';
import type { MissingImport } from './result.ts';
import { takesRouteProps, WITH_ROUTE_PROPS } from './route-props.ts';
import { compileJsx } from './scripts.ts';
import type { SiteFolder } from './site-folder.ts';
import { GENERATED_ID } from './specifiers.ts';
import { standInLacks } from './stand-ins.ts';
import { usedSwizzles } from './swizzles.ts';

export interface SiteCode {
  folder: SiteFolder;
  compiled: Compiled;
  plugins?: PluginCode;
  isDefaultApp?: boolean;
  /** The specifiers that the table of `BODY_MODULES` leaves out. */
  loadedApart?: Set<string>;
  onMissing: (missing: MissingImport) => void;
  /** Takes the imports of the site's scripts that lead to nothing. Without it, the first is the bundler's error. */
  onUnresolved?: (error: Error) => void;
}

export const SITE_MODULE = '\0octavo:site';
const STYLES_MODULE = '\0octavo:styles';
export const BODY_MODULES = '\0octavo:body-modules';
/**
 * A module that imports a style sheet. The bundler drops a chunk of nothing but CSS, and with it
 * the sign that a prerendered page must link the sheet.
 */
const SHEET_MODULE = /^\0octavo:sheet\/(.+)\/styles$/;
const PLAIN_SHEET = /(?<!\.module)\.(css|s[ac]ss|less|styl)$/;

type Exists = (specifier: string) => Promise<boolean>;

const quote = JSON.stringify;
const own = (name: string) => quote(withSlashes(ownFile(name)));
const MISSING_IMPORT = `import * as $missing from ${own('app/missing.js')};`;

/** The imports and the expression that add a site's `src/theme` to the app. It carries no code for what it lacks. */
function themedApp(folder: SiteFolder, log?: InputLog) {
  const swizzles = usedSwizzles(folder, log).map((swizzle, index) => ({ ...swizzle, local: `swizzle${index}` }));
  const imports = swizzles.map(({ local, file }) => `import ${local} from ${quote(folder.file(file))};`);
  let app = 'composed';
  function apply(helper: string, module: string, list: typeof swizzles) {
    if (list.length === 0) return;
    imports.push(`import { ${helper} } from ${own(module)};`);
    app = `${helper}(${app}, { ${list.map(({ name, local }) => `${quote(name)}: ${local}`)} })`;
  }
  const outermost = swizzles.filter(({ name }) => name === 'Root' || name === 'MDXComponents');
  const wrappers = swizzles.filter((swizzle) => !outermost.includes(swizzle));
  apply('withSiteTheme', 'compat/site-theme.js', outermost);
  apply('withSwizzles', 'compat/swizzles/apply.js', wrappers);
  return { imports: imports.join('\n'), app };
}

/** The files of React pages by their paths below the base URL: the first locale's, and those that differ in others. */
function reactPages({ app, site }: Compiled) {
  const common = new Map<string, string>();
  const translated = new Map<string, Map<string, string>>();
  for (const { path, file, locale = '' } of app.pages) {
    const { baseUrl = site.baseUrl } = site.locales.find(({ code }) => code === locale) ?? {};
    const below = path.slice(baseUrl.length);
    if (!common.has(below)) common.set(below, file);
    if (common.get(below) !== file) translated.set(locale, (translated.get(locale) ?? new Map()).set(below, file));
  }
  return { common, translated };
}

export function siteModule({ folder, compiled, plugins }: SiteCode, log?: InputLog): string {
  const { app, site } = compiled;
  const specifierOf = (name: string) => quote(/^@(octavo|generated)\//.test(name) ? name : folder.file(name));
  const pageOf = (name: string) => (takesRouteProps(folder, name) ? quote(WITH_ROUTE_PROPS + name) : specifierOf(name));
  const loadersOf = (files: Map<string, string>) =>
    [...files].map(([path, file]) => `${quote(path)}: () => import(${pageOf(file)})`);
  const { common, translated } = reactPages(compiled);
  const pages = loadersOf(common);
  // An app's page for /search moves to wherever the configuration wants it.
  const searchPath = site.search?.pagePath?.slice(site.baseUrl.length);
  if (searchPath !== undefined) pages.unshift(`...(search && { ${quote(searchPath)}: search })`);
  const themed = themedApp(folder, log);
  const clientModules = clientModulesOf({ compiled, plugins }).length > 0;
  return `
import composed from ${app.entry ? specifierOf(app.entry) : own('app/default-app.js')};
${themed.imports}
${clientModules ? `import withClientModules from ${quote(CLIENT_MODULES)};` : ''}
${stylesModule({ folder, compiled })}

export const app = ${clientModules ? `withClientModules(${themed.app})` : themed.app};
const search = composed.pages?.['/search'];
export const pages = { ${pages} };
export const translatedPages = { ${[...translated].map(([code, files]) => `${quote(code)}: { ${loadersOf(files)} }`)} };
`;
}

const stylesModule = ({ folder, compiled }: Pick<SiteCode, 'folder' | 'compiled'>) =>
  compiled.app.css.map((name) => `import ${quote(name.startsWith('@octavo/') ? name : folder.file(name))};`).join('\n');

async function bodyModules({ compiled, onMissing, loadedApart }: SiteCode, exists: Exists) {
  const ofPages = compiled.app.modules.filter(
    ({ specifier }) => !specifier.startsWith(IMPORTED) && !loadedApart?.has(specifier),
  );
  const entries = ofPages.map(async ({ specifier }) => {
    const module = PLAIN_SHEET.test(specifier) ? `octavo:sheet/${specifier}/styles` : specifier;
    if (await exists(specifier)) return `${quote(specifier)}: () => import(${quote(module)})`;
    onMissing({ specifier, module: specifier });
    return `${quote(specifier)}: async () => $missing.missingModule(${quote(specifier)})`;
  });
  return `${MISSING_IMPORT}\nexport const loaders = { ${await Promise.all(entries)} };`;
}

/** Compiles the JSX of a page's own module, and puts placeholders in the place of what it cannot import. */
async function pageModule(module: string, { compiled, onMissing }: SiteCode, exists: Exists, isPreview: boolean) {
  const { code } = await compileJsx(compiled.sources[module] ?? '', module, isPreview).catch((cause: Error) => {
    const { file, line } = compiled.app.modules.find(({ specifier }) => specifier === module) ?? {};
    throw new Error(`${file}:${line}: the JavaScript of this page is not valid.\n${cause.message}`);
  });
  const text = new MagicString(code);
  let absent: string | undefined;
  for (const node of parseAst(code).body) {
    if (node.type !== 'ImportDeclaration') continue;
    const specifier = node.source.value;
    const bindings = node.specifiers.map((binding) => ({
      local: binding.local.name,
      isWhole: binding.type === 'ImportNamespaceSpecifier',
      name: binding.type === 'ImportSpecifier' && binding.imported.type === 'Identifier' && binding.imported.name,
    }));
    const member = bindings.find(({ name }) => name && standInLacks(specifier, name))?.name || undefined;
    if (!member && (await exists(specifier))) continue;
    if (member || !compiled.app.modules.some((listed) => listed.specifier === specifier)) {
      onMissing({ specifier, module, member });
    }
    absent ??= specifier;
    text.remove(node.start, node.end);
    for (const { local, name, isWhole } of bindings) {
      const member = isWhole ? '' : `.${name || 'default'}`;
      text.prepend(`const ${local} = $missing.missingModule(${quote(specifier)})${member};\n`);
    }
  }
  if (!absent) return code;
  for (const [, scope] of code.matchAll(/^export const (file\d+) = /gm)) {
    text.append(`\n$missing.guard(${scope}, ${quote(absent)});`);
  }
  return `${MISSING_IMPORT}\n${text}`;
}

export function generatedModules(code: SiteCode, log?: InputLog): Plugin {
  return {
    name: 'octavo:generated',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(octavo:|@manifest\/)/ },
      // Without its extension, no other plugin takes a page's module for JSX that has yet to be compiled.
      handler: (specifier) => `\0${specifier.replace(/\.jsx$/, '')}`,
    },
    load: {
      filter: { id: GENERATED_ID },
      handler(id) {
        const exists: Exists = async (specifier) => !!(await this.resolve(specifier, id));
        if (id === SITE_MODULE) return siteModule(code, log);
        if (id === STYLES_MODULE) return stylesModule(code);
        if (id === BODY_MODULES) return bodyModules(code, exists);
        const [, sheet] = SHEET_MODULE.exec(id) ?? [];
        if (sheet) return `import ${quote(sheet)};\nexport const isLoaded = true;`;
        return pageModule(`${id.slice(1)}.jsx`, code, exists, this.environment.mode === 'dev');
      },
    },
  };
}
