// Copies an expression of the configuration into a module of its own, with all that it depends on.
import { analyze, extract_names } from 'periscopic';
import { type ESTree, Visitor } from 'vite';
import type { ConfigSource, Node } from './config-source.ts';

type Analyzed = Parameters<typeof analyze>[0];

const contains = (outer: Node, inner: Node) => outer.start <= inner.start && inner.end <= outer.end;
/** A name alone counts as a reference only within another node. */
const freeNames = (node: Node) => [
  ...analyze({ type: 'Program', sourceType: 'module', body: [node] } as Analyzed).globals.keys(),
];
const namesIn = (pattern: Node) => extract_names(pattern as Analyzed);

function declaredNames(node: Node): string[] {
  if (node.type === 'ImportDeclaration') return node.specifiers.map(({ local }) => local.name);
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => namesIn(id));
  if (node.type.endsWith('Declaration') && 'id' in node && node.id?.type === 'Identifier') return [node.id.name];
  return [];
}

/** The statements whose names an expression can see, and the names that only a call or a loop gives a value. */
function scopeOf({ program }: ConfigSource, node: Node) {
  const statements: Node[] = [...program.body];
  const parameters: string[] = [];
  const enterFunction = (outer: ESTree.Function | ESTree.ArrowFunctionExpression) => {
    if (outer !== node && contains(outer, node)) parameters.push(...outer.params.flatMap(namesIn));
  };
  const enterLoop = (outer: Node, head: Node | null) => {
    if (head && contains(outer, node)) parameters.push(...declaredNames(head));
  };
  new Visitor({
    BlockStatement: (block) => void (contains(block, node) && statements.push(...block.body)),
    FunctionDeclaration: enterFunction,
    FunctionExpression: enterFunction,
    ArrowFunctionExpression: enterFunction,
    ForOfStatement: (loop) => enterLoop(loop, loop.left),
    ForInStatement: (loop) => enterLoop(loop, loop.left),
    ForStatement: (loop) => enterLoop(loop, loop.init),
  }).visit(program);
  const unwrapped = statements.map((each) => (each.type === 'ExportNamedDeclaration' && each.declaration) || each);
  return { statements: unwrapped, parameters };
}

/** The module whose default export an expression is, if it is just that. */
export function specifierOf(
  source: ConfigSource,
  node: Node,
  statements: Node[] = scopeOf(source, node).statements,
): string | undefined {
  const inner = (part: Node) => specifierOf(source, part, statements);
  const textOf = (part: Node | undefined) => (part?.type === 'Literal' ? String(part.value) : undefined);
  if (node.type === 'TSAsExpression' || node.type === 'TSSatisfiesExpression') return inner(node.expression);
  if (node.type === 'AwaitExpression' && node.argument.type === 'ImportExpression') return textOf(node.argument.source);
  if (node.type === 'CallExpression' && source.codeOf(node.callee) === 'require') return textOf(node.arguments[0]);
  if (node.type === 'MemberExpression' && source.codeOf(node.property) === 'default') return inner(node.object);
  if (node.type !== 'Identifier') return undefined;
  const declaration = statements.findLast((each) => declaredNames(each).includes(node.name));
  if (declaration?.type === 'ImportDeclaration') {
    const binding = declaration.specifiers.find(({ local }) => local.name === node.name);
    return binding?.type === 'ImportSpecifier' ? undefined : declaration.source.value;
  }
  if (declaration?.type !== 'VariableDeclaration') return undefined;
  const isDefault = (id: Node) => [node.name, `{default:${node.name}}`].includes(source.codeOf(id).replace(/\s/g, ''));
  const { init } = declaration.declarations.find(({ id }) => isDefault(id)) ?? {};
  return init ? inner(init) : undefined;
}

/** The statements that an expression needs, in their order. Absent if it needs the value of a parameter. */
export function dependenciesOf(source: ConfigSource, node: Node): Node[] | undefined {
  const { statements, parameters } = scopeOf(source, node);
  const isImport = (each: Node) => each.type === 'ImportDeclaration' || /= require\(/.test(source.codeOf(each));
  const effects = statements.filter((each) => each.end <= node.start && declaredNames(each).length === 0);
  const needed = new Set<Node>();
  const names = new Set(freeNames(node));
  for (const name of names) {
    if (parameters.includes(name)) return undefined;
    const declaration = statements.findLast((each) => declaredNames(each).includes(name));
    if (declaration && contains(declaration, node) && !source.program.body.some((top) => top.end === declaration.end)) {
      return undefined;
    }
    // A statement such as `options.x = 1` or `list.push(x)` adds to what a declaration began.
    const changes =
      declaration && !isImport(declaration) ? effects.filter((each) => freeNames(each).includes(name)) : [];
    const settings = name === 'process' ? effects.filter((each) => source.codeOf(each).includes('dotenv')) : [];
    for (const each of [...(declaration ? [declaration] : []), ...changes, ...settings]) {
      needed.add(each);
      if (each.type !== 'ImportDeclaration') for (const free of freeNames(each)) names.add(free);
    }
  }
  return [...needed].sort((a, b) => a.start - b.start);
}

/** Docusaurus gives these to an ES module too. */
const COMMONJS_NAMES = {
  require: "import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);",
  __dirname: 'const __dirname = import.meta.dirname;',
  __filename: 'const __filename = import.meta.filename;',
};

/** A node's code without the indentation of its first line, unless that would change the text of a template. */
export function dedented(source: ConfigSource, node: Node): string {
  const code = source.codeOf(node);
  const [indent = ''] = /^[ \t]*/.exec(source.text.slice(source.text.lastIndexOf('\n', node.start) + 1)) ?? [];
  return code.includes('`') ? code : code.replaceAll(`\n${indent}`, '\n');
}

/** What must come before an expression in an ES module beside the configuration. */
export function preambleOf(source: ConfigSource, node: Node): string[] | undefined {
  const needed = dependenciesOf(source, node);
  if (!needed) return undefined;
  const [declared, used] = [needed.flatMap(declaredNames), [node, ...needed].flatMap(freeNames)];
  // TypeScript is compiled by a loader that provides them.
  const lacks = (name: string) => !source.isTypeScript && used.includes(name) && !declared.includes(name);
  const shims = Object.entries(COMMONJS_NAMES).flatMap(([name, code]) => (lacks(name) ? code : []));
  return [...shims, ...needed.map((each) => dedented(source, each))];
}

/** The way from the whole configuration to a value in it, such as `["plugins"][2]`. */
export function accessorOf(within: unknown, value: unknown, seen: Set<unknown> = new Set()): string | undefined {
  if (within === value) return '';
  if (typeof within !== 'object' || within === null || seen.has(within)) return undefined;
  seen.add(within);
  for (const [key, inner] of Object.entries(within)) {
    const rest = accessorOf(inner, value, seen);
    if (rest !== undefined) return `[${Array.isArray(within) ? key : JSON.stringify(key)}]${rest}`;
  }
  return undefined;
}
