// The ways in which a script names files without an import that plugins are asked to resolve.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type ESTree, type Plugin, parseSync, Visitor } from 'vite';
import { withoutQuery } from '../paths.ts';
import { isOfSite, outsideError, outsideFile } from './confinement.ts';
import type { InputLog } from './input-log.ts';
import type { SiteFolder } from './site-folder.ts';

const MAY_REFER = /\bimport\.meta\.(glob|url)\b|\bimport\s*\((?:\s|\/\*[\s\S]*?\*\/|\/\/.*\n)*`/;

/** The text of a string or a template, with a star for each part that is computed. */
function textOf(node: ESTree.Node | null | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('*');
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

const isImportMeta = (node: ESTree.Node | undefined, member: string) =>
  node?.type === 'MemberExpression' &&
  node.object.type === 'MetaProperty' &&
  node.property.type === 'Identifier' &&
  node.property.name === member;

function baseOption(options: ESTree.Node | undefined) {
  for (const property of options?.type === 'ObjectExpression' ? options.properties : []) {
    if (property.type !== 'Property') continue;
    const key = property.key.type === 'Identifier' ? property.key.name : textOf(property.key);
    if (key === 'base') return textOf(property.value);
  }
  return undefined;
}

/** Confines and logs `new URL('./a', import.meta.url)`, and logs the folders that globs and computed imports search. */
export function fileReferences(folder: SiteFolder, log?: InputLog): Plugin {
  function searched(pattern: string, file: string, base = '.') {
    const fixed = pattern.replace(/[^/]*[*?[{(\\].*/s, '');
    if (fixed === pattern) log?.lookedFor(pattern.startsWith('.') ? resolve(dirname(file), base, fixed) : fixed, file);
    else if (fixed.startsWith('.')) log?.add('tree', resolve(dirname(file), base, fixed));
    else if (fixed.startsWith('@site/')) log?.add('tree', folder.file(fixed.slice('@site/'.length)));
    else if (isOfSite(folder, file)) log?.forbidReuse();
    // The keys of such a glob's result tell where the site lies.
    if (pattern.startsWith('@site/')) log?.add('location', folder.file(''));
  }

  function named(url: string, file: string) {
    const path = url.replace(/[?#].*/s, '');
    const target = path.startsWith('@site/') ? folder.file(path.slice('@site/'.length)) : resolve(dirname(file), path);
    if (!path.startsWith('/') && isOfSite(folder, file) && outsideFile(folder, target)) throw outsideError(url, file);
    log?.lookedFor(path, file);
    log?.lookedFor(target, file);
    if (existsSync(target)) log?.read(target);
  }

  return {
    // With no `enforce`, it gets plain JavaScript, in which Vite has not yet replaced these references.
    name: 'octavo:file-references',
    transform: {
      filter: { id: { include: /\.[cm]?[jt]sx?(\?|$)|^\0@manifest\//, exclude: /[?&](raw|url)\b/ }, code: MAY_REFER },
      handler(code, id) {
        const file = withoutQuery(id);
        new Visitor({
          NewExpression({ callee, arguments: [address, base] }) {
            const url = callee.type === 'Identifier' && callee.name === 'URL' && textOf(address);
            if (!url || !isImportMeta(base, 'url') || /^(\w+:|\*)/.test(url)) return;
            if (url.includes('*')) searched(url, file);
            else named(url, file);
          },
          CallExpression({ callee, arguments: [patterns, options] }) {
            if (!isImportMeta(callee, 'glob')) return;
            for (const node of patterns?.type === 'ArrayExpression' ? patterns.elements : [patterns]) {
              const pattern = textOf(node);
              if (pattern && !pattern.startsWith('!')) searched(pattern, file, baseOption(options));
            }
          },
          ImportExpression({ source }) {
            const pattern = textOf(source);
            if (pattern?.includes('*') && /^(\.|@site\/)/.test(pattern)) searched(pattern, file);
          },
        }).visit(parseSync(file, code, { lang: 'jsx' }).program);
      },
    },
  };
}
