import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ESTree, parseSync } from 'vite';
import type { Report } from './report.ts';
import type { Data } from './settings.ts';
import type { SiteFolder } from './site-folder.ts';

const THEME_DIR = 'src/theme';
const REGISTRY = /^MDXComponents(\/index)?\.[jt]sx?$/;
/** Built-in components that are compiled to HTML unless the site says that it renders them. */
const OVERRIDABLE = ['Admonition', 'CodeBlock', 'Details'];

/** Returns the names that MDXComponents registers as markdown settings. */
export function convertRegistry(site: SiteFolder, report: Report): Data {
  const files = site.filesIn(THEME_DIR);
  const registry = files.find((name) => REGISTRY.test(name));
  if (!registry) return {};

  const file = `${THEME_DIR}/${registry}`;
  const names = registeredNames(readFileSync(join(site.dir, file), 'utf8'), file, (code) =>
    report.add('setting', code, 'list the names that it registers under markdown.components', file),
  );
  const isOverride = (name: string) => /^[a-z]/.test(name) || OVERRIDABLE.includes(name);
  return { components: names.filter((name) => !isOverride(name)), overrides: names.filter(isOverride) };
}

/** Reads the keys of a module's default export. The module is not run, since it imports styles and images. */
function registeredNames(source: string, file: string, onUnreadable: (code: string) => void): string[] {
  const { body } = parseSync(file, source, { lang: /\.tsx?$/.test(file) ? 'tsx' : 'jsx' }).program;
  const variables = new Map<string, ESTree.Node>();
  const themeImports = new Set<string>();
  let exported: ESTree.Node | undefined;
  for (const statement of body) {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (node?.type === 'ExportDefaultDeclaration') exported = node.declaration;
    if (node?.type === 'ImportDeclaration' && /^@theme[\w-]*\/MDXComponents$/.test(node.source.value)) {
      for (const { local } of node.specifiers) themeImports.add(local.name);
    }
    if (node?.type === 'VariableDeclaration') {
      for (const { id, init } of node.declarations) if (id.type === 'Identifier' && init) variables.set(id.name, init);
    }
  }

  function keysOf(node: ESTree.Node): string[] {
    if (node.type === 'ObjectExpression') return node.properties.flatMap(keysOf);
    if (node.type === 'SpreadElement') return keysOf(node.argument);
    if (node.type === 'TSAsExpression' || node.type === 'TSSatisfiesExpression') return keysOf(node.expression);
    if (node.type === 'ParenthesizedExpression') return keysOf(node.expression);
    if (node.type === 'Property' && node.key.type === 'Literal') return [String(node.key.value)];
    if (node.type === 'Property' && node.key.type === 'Identifier' && !node.computed) return [node.key.name];
    if (node.type === 'Identifier') {
      const value = variables.get(node.name);
      if (value) return keysOf(value);
      if (themeImports.has(node.name)) return [];
    }
    onUnreadable(source.slice(node.start, node.end).split('\n', 1).join());
    return [];
  }

  if (!exported) onUnreadable('its default export');
  return exported ? [...new Set(keysOf(exported))] : [];
}
