import MagicString from 'magic-string';
import { type Plugin, parseAst, transformWithOxc, Visitor } from 'vite';
import { withoutQuery } from '../paths.ts';
import type { SiteFolder } from './site-folder.ts';

/** Turns each `require('name')` into an import. A bundler understands the call, but a browser does not. */
function hoistRequires(code: string, file: string) {
  if (!code.includes('require(')) return code;
  const text = new MagicString(code);
  const lang = file.endsWith('.ts') ? 'ts' : file.endsWith('.tsx') ? 'tsx' : 'jsx';
  new Visitor({
    CallExpression({ callee, arguments: [name], start, end }) {
      if (callee.type !== 'Identifier' || callee.name !== 'require' || name?.type !== 'Literal') return;
      const binding = `$required${start}`;
      text.append(`\nimport * as ${binding} from ${name.raw};`);
      text.overwrite(start, end, String(name.value).endsWith('.json') ? `${binding}.default` : binding);
    },
  }).visit(parseAst(code, { lang }, file));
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
      filter: { id: { include: /\.[jt]sx?$/, exclude: /\/node_modules\// } },
      async handler(source, id) {
        const file = withoutQuery(id);
        const isPreview = this.environment.mode === 'dev';
        if (!folder.nameOf(file)) return null;
        if (!file.endsWith('.js')) return isPreview ? { code: hoistRequires(source, file), map: null } : null;
        const { code, map } = await compileJsx(source, file, isPreview);
        return { code, map };
      },
    },
  };
}
