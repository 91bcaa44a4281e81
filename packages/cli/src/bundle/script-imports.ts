import { type ESTree, parseSync, Visitor } from 'vite';

/** An import, a re-export or a call of `require` or `import` with a string. */
export interface ScriptImport {
  specifier: string;
  line: number;
  /** Counts from 1, and is that of the specifier's quote. */
  column: number;
  /** The exports that it names. */
  names: { name: string; line: number }[];
}

const TYPE_KEYS = new Set(['typeAnnotation', 'typeArguments', 'typeParameters', 'returnType', 'implements']);
const WITHOUT_VALUES = new Set(['ImportDeclaration', 'TSInterfaceDeclaration', 'TSTypeAliasDeclaration']);

/** Adds the names that stand outside types. TypeScript drops an import of any other. */
function addValueNames(node: unknown, names: Set<string>) {
  if (!node || typeof node !== 'object') return names;
  const { type = '', name } = node as { type?: string; name?: unknown };
  if (WITHOUT_VALUES.has(type)) return names;
  if (typeof name === 'string') names.add(name);
  for (const [key, child] of Object.entries(node)) if (!TYPE_KEYS.has(key)) addValueNames(child, names);
  return names;
}

const nameOf = (node: ESTree.ModuleExportName) => (node.type === 'Literal' ? node.value : node.name);

export const langOf = (file: string): 'ts' | 'tsx' | 'jsx' =>
  /\.[cm]?ts$/.test(file) ? 'ts' : file.endsWith('.tsx') ? 'tsx' : 'jsx';

/** Lists what a script imports when it runs, as far as it can be parsed. */
export function importsOf(source: string, file: string): ScriptImport[] {
  const lang = langOf(file);
  const { program } = parseSync(file, source, { lang });
  const values = lang === 'jsx' ? undefined : addValueNames(program, new Set());
  const lineAt = (offset: number) => source.slice(0, offset).split('\n').length;
  const found: ScriptImport[] = [];
  function add(from: ESTree.Node | null | undefined, names: [name: string, offset: number][] = []) {
    if (from?.type !== 'Literal' || typeof from.value !== 'string') return;
    found.push({
      specifier: from.value,
      line: lineAt(from.start),
      column: from.start - source.lastIndexOf('\n', from.start),
      names: names.map(([name, offset]) => ({ name, line: lineAt(offset) })),
    });
  }
  new Visitor({
    ImportDeclaration({ source: from, specifiers, importKind }) {
      const used = specifiers.filter(({ local }) => values?.has(local.name) ?? true);
      if (importKind === 'type' || (specifiers.length > 0 && used.length === 0)) return;
      const named = used.filter(({ type }) => type !== 'ImportNamespaceSpecifier');
      add(
        from,
        named.map((one) => [one.type === 'ImportSpecifier' ? nameOf(one.imported) : 'default', one.start]),
      );
    },
    ExportNamedDeclaration({ source: from, specifiers, exportKind }) {
      const names = specifiers.filter((one) => one.exportKind !== 'type');
      if (exportKind !== 'type')
        add(
          from,
          names.map(({ local, start }) => [nameOf(local), start]),
        );
    },
    ExportAllDeclaration: ({ source: from, exportKind }) => void (exportKind === 'type' || add(from)),
    ImportExpression: ({ source: from }) => add(from),
    CallExpression({ callee, arguments: [name] }) {
      if (callee.type === 'Identifier' && callee.name === 'require') add(name);
    },
  }).visit(program);
  return found;
}
