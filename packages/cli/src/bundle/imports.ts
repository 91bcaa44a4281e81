import type { Plugin } from 'vite';
import { COMPONENT_WRAPPERS, SLOT_WRAPPERS, type SlotWrapper } from '../compat/swizzles/names.ts';
import { ownFile } from '../installation.ts';
import { withSlashes } from '../paths.ts';
import { isOfSite, outsideError, outsideFile } from './confinement.ts';
import type { SiteCode } from './generated.ts';
import { importError } from './import-error.ts';
import type { InputLog } from './input-log.ts';
import { findScript, type SiteFolder } from './site-folder.ts';
import { isGenerated, isPath, packageOf } from './specifiers.ts';
import { isOfDocusaurus, ownStandIn, SLOT_STAND_IN, themeComponentOf } from './stand-ins.ts';
import { THEME_DIR, usedSwizzles } from './swizzles.ts';

/**
 * A site's own `src/theme` serves where it wraps a component of page bodies, or this package has no stand-in.
 * The folders of plugins come last.
 */
function standInFor(specifier: string, { folder, plugins }: SiteCode, log?: InputLog) {
  const own = ownStandIn(specifier);
  const { name, isOriginal } = themeComponentOf(specifier) ?? {};
  if (!name) return own;
  // The stand-in for CodeBlock highlights the code, and then renders the wrapper.
  if (!isOriginal && name !== 'CodeBlock' && (COMPONENT_WRAPPERS as readonly string[]).includes(name)) {
    const wrapper = usedSwizzles(folder, log).find((swizzle) => swizzle.name === name);
    if (wrapper) return folder.file(wrapper.file);
  }
  if (own) return own;
  const dirs = [...(isOriginal ? [] : [folder.file(THEME_DIR)]), ...(plugins?.themeDirs ?? [])];
  const stems = dirs.map((dir) => `${dir}/${name}`);
  for (const stem of stems) log?.add('candidates', stem);
  return stems.map(findScript).find(Boolean);
}

function slotStandInModule(name: SlotWrapper) {
  const from = withSlashes(ownFile('compat/swizzles/slot-stand-in.js'));
  return `import { slotStandIn } from ${JSON.stringify(from)};
export default /* @__PURE__ */ slotStandIn(${JSON.stringify(name)}, ${JSON.stringify(SLOT_WRAPPERS[name])});`;
}

/** The files from which an import is tried, in order. */
function startingPoints(specifier: string, importer: string, folder: SiteFolder) {
  if (isPath(specifier)) return [importer];
  // A page has no folder of its own. Last come this package's dependencies, for a site that has installed nothing.
  const own = isGenerated(importer) ? folder.roots.map(([, dir]) => `${dir}/package.json`).reverse() : [importer];
  return [...own, ownFile('main.js')];
}

/** Resolves what a site's own code imports, and keeps it to the site's folder, its mounts and packages. */
export function siteImports(code: SiteCode, log?: InputLog): Plugin {
  const { folder, onUnresolved } = code;
  return {
    name: 'octavo:imports',
    enforce: 'pre',
    async resolveId(specifier, importer, options) {
      const standIn = standInFor(specifier, code, log);
      if (standIn) return standIn;
      if (!importer || specifier.startsWith('\0') || /^\/@(?!fs\/)/.test(specifier)) return null;
      log?.lookedFor(specifier, importer);
      if (!isOfSite(folder, importer)) return null;

      for (const from of startingPoints(specifier, importer, folder)) {
        log?.lookedFor(specifier, from);
        const found = await this.resolve(specifier, from, options);
        if (!found) continue;
        // What a package's name leads to may lie anywhere, such as in the cache of a preview.
        const namesFile = isPath(specifier) || specifier.includes('/../');
        if (namesFile && outsideFile(folder, found.id)) throw outsideError(specifier, importer);
        return found;
      }
      // The package may be there, and lack the file only until it is built.
      const name = packageOf(specifier);
      if (name) for (const [, dir] of folder.roots) log?.add('packageTree', dir, name);
      if (!onUnresolved || isGenerated(importer)) return null;
      // The bundler goes on, so that one build tells of them all.
      const problem = isOfDocusaurus(specifier) ? 'Octavo has no' : 'cannot find the';
      onUnresolved(importError(`${problem} module "${specifier}"`, specifier, importer));
      return { id: specifier, external: true };
    },
    load: {
      filter: { id: new RegExp(`^${SLOT_STAND_IN}`) },
      handler: (id) => slotStandInModule(id.slice(SLOT_STAND_IN.length) as SlotWrapper),
    },
  };
}
