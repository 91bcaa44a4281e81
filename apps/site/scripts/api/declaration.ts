import ts from 'typescript';

const WIDTH = 80;
const printer = ts.createPrinter({ removeComments: true });

const print = (node: ts.Node) =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^ +/gm, (indent) => indent.slice(indent.length / 2));

const indent = (text: string) => text.replace(/^/gm, '  ');

/** Gives each parameter, or each case of a union, a line of its own. */
function wrap(node: ts.Node, text: string): string {
  if (ts.isFunctionLike(node) && node.parameters.length > 0) {
    const parameters = node.parameters.map(print);
    return text.replace(`(${parameters.join(', ')})`, () => `(\n${indent(parameters.join(',\n'))},\n)`);
  }
  if (ts.isTypeAliasDeclaration(node) && ts.isUnionTypeNode(node.type)) {
    const cases = node.type.types.map((type) => `\n${indent(`| ${print(type)}`)}`);
    return text.replace(` ${print(node.type)}`, () => cases.join(''));
  }
  return text;
}

/** What precedes the body, whose members are listed one by one. */
const head = (text: string) => text.replace(/ \{(\n {2}.*)*\n\}$/, '');

/** Prints a declaration as its package wrote it, without comments. */
export function printDeclaration(node: ts.Node): string {
  const text = print(node).replace(/^(export )?(declare )?(default )?/, '');
  if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node)) return head(text);
  const whole = ts.isVariableDeclaration(node) ? `const ${text}` : text.replace(/;$/, '');
  return whole.split('\n').some((line) => line.length > WIDTH) ? wrap(node, whole) : whole;
}
