import MagicString from 'magic-string';
import { type Plugin, parseAst, transformWithOxc, Visitor } from 'vite';
import { withoutQuery } from '../paths.ts';
import { langOf } from './script-imports.ts';
import type { SiteFolder } from './site-folder.ts';

/** A file of a package that is not one for Docusaurus, which may ship JSX as it was written. */
const PLAIN_PACKAGE = /\/node_modules\/(?![^/]*docusaurus|@[^/]+\/[^/]*docusaurus)(?!.*\/node_modules\/)/;

/** Turns each `require('name')` into an import. A bundler understands the call, but a browser does not. */
function hoistRequires(code: string, file: string) {
  if (!code.includes('require(')) return code;
  const text = new MagicString(code);
  new Visitor({
    CallExpression({ callee, arguments: [name], start, end }) {
      if (callee.type !== 'Identifier' || callee.name !== 'require' || name?.type !== 'Literal') return;
      const binding = `$required${start}`;
      text.append(`\nimport * as ${binding} from ${name.raw};`);
      text.overwrite(start, end, String(name.value).endsWith('.json') ? `${binding}.default` : binding);
    },
  }).visit(parseAst(code, { lang: langOf(file) }, file));
  return text.toString();
}

export async function compileJsx(
  source: string,
  file: string,
  isPreview: boolean,
): ReturnType<typeof transformWithOxc> {
  const code = isPreview ? hoistRequires(source, file) : source;
  return transformWithOxc(code, file, { lang: 'jsx', jsx: { development: isPreview }, tsconfig: false });
}

/** Reads a site's scripts as webpack does for Docusaurus: JSX may stand in a .js file, and `require` anywhere. */
export function siteScripts(folder: SiteFolder): Plugin {
  return {
    name: 'octavo:scripts',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\.[jt]sx?$/, exclude: PLAIN_PACKAGE } },
      async handler(source, id) {
        const file = withoutQuery(id);
        const isPreview = this.environment.mode === 'dev';
        if (!folder.nameOf(file) && !file.includes('/node_modules/')) return null;
        if (!file.endsWith('.js')) return isPreview ? { code: hoistRequires(source, file), map: null } : null;
        const { code, map } = await compileJsx(source, file, isPreview);
        return { code, map };
      },
    },
  };
}
