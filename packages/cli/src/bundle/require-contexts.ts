import { dirname, posix, resolve } from 'node:path';
import MagicString from 'magic-string';
import { globSync } from 'tinyglobby';
import { type ESTree, type Plugin, parseSync, Visitor } from 'vite';
import { withSlashes } from '../paths.ts';
import { outsideError, outsideFile } from './confinement.ts';
import type { InputLog } from './input-log.ts';
import type { SiteFolder } from './site-folder.ts';

/** The files that a call may load: those below a folder whose paths, from `./` on, match a pattern. */
interface Context {
  dir: string;
  isDeep: boolean;
  pattern: RegExp;
}

const literalOf = (node?: ESTree.Node) => (node?.type === 'Literal' ? node.value : undefined);
const escaped = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** The fixed parts of a template, or of a sum of strings. Something computed stands between each two. */
function fixedParts(node: ESTree.Node): string[] {
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked ?? '');
  if (node.type === 'Literal') return [String(node.value)];
  if (node.type !== 'BinaryExpression' || node.operator !== '+') return ['', ''];
  const [left, [first, ...right]] = [fixedParts(node.left), fixedParts(node.right)];
  return [...left.slice(0, -1), `${left.at(-1)}${first}`, ...right];
}

const CONTEXT_FACTORY = `(modules) => Object.assign((path) => {
  const key = path.startsWith('./') ? path : './' + path;
  if (!Object.hasOwn(modules, key)) throw new Error('Cannot find module ' + path);
  return modules[key];
}, { keys: () => Object.keys(modules) })`;

/** Turns `require.context()`, and a `require()` of a computed path, into imports of all the files that they may load. */
export function requireContexts(folder: SiteFolder, log?: InputLog): Plugin {
  return {
    // With no `enforce`, it gets plain JavaScript.
    name: 'octavo:require-contexts',
    transform: {
      filter: { id: /\.[cm]?[jt]sx?$/, code: /\brequire(\.context\(|\(\s*(`|["'][^"']*["']\s*\+))/ },
      handler(code, file) {
        if (!folder.nameOf(file)) return null;
        const text = new MagicString(code);
        let count = 0;

        function contextOf({ dir: written, isDeep, pattern }: Context) {
          const inSite = /^(@site(\/|$)|\/)/.exec(written)?.[0];
          const dir = inSite ? folder.file(written.slice(inSite.length)) : withSlashes(resolve(dirname(file), written));
          if (outsideFile(folder, dir)) throw outsideError(written, file);
          log?.add('tree', dir);
          const names = globSync(isDeep ? '**' : '*', { cwd: dir, ignore: ['**/node_modules/**'] }).sort();
          const members = names
            .filter((name) => `./${name}`.search(pattern) >= 0)
            .map((name) => {
              const binding = `$context${count++}`;
              text.append(`\nimport * as ${binding} from ${JSON.stringify(posix.join(dir, name))};`);
              return `${JSON.stringify(`./${name}`)}: ${binding}${name.endsWith('.json') ? '.default' : ''}`;
            });
          return `(${CONTEXT_FACTORY})({ ${members} })`;
        }

        new Visitor({
          CallExpression({ callee, arguments: [first, deep, filter], start, end }) {
            const called = code.slice(callee.start, callee.end);
            if (called === 'require.context' && typeof literalOf(first) === 'string') {
              const pattern = literalOf(filter) instanceof RegExp ? (literalOf(filter) as RegExp) : /./;
              text.overwrite(
                start,
                end,
                contextOf({ dir: `${literalOf(first)}`, isDeep: literalOf(deep) !== false, pattern }),
              );
            }
            const [head = '', ...rest] = called === 'require' && first ? fixedParts(first) : [];
            const dir = /^(\.|@site\/).*\/|^\.\/|^@site\//.exec(head)?.[0];
            if (!first || !dir || rest.length === 0) return;
            const pattern = new RegExp(`^\\./${[head.slice(dir.length), ...rest].map(escaped).join('.*')}$`);
            text.overwrite(start, first.start, `${contextOf({ dir, isDeep: true, pattern })}((`);
            text.overwrite(first.end, end, `).slice(${dir.length}))`);
          },
        }).visit(parseSync(file, code, { lang: 'jsx' }).program);
        return text.hasChanged() ? { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) } : null;
      },
    },
  };
}
