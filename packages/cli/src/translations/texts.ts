import { type ESTree, parseSync, Visitor } from 'vite';

/** A text of the site's own code, as `code.json` lists it. */
export interface Text {
  id: string;
  message: string;
  description?: string;
}

export interface Findings {
  texts: Text[];
  /** The number of uses whose text is only known when the code runs. */
  unreadable: number;
}

/** The value of an expression that is only text. */
function literal(node: ESTree.Node | undefined): string | undefined {
  switch (node?.type) {
    case 'Literal':
      return typeof node.value === 'string' ? node.value : undefined;
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
    case 'ParenthesizedExpression':
      return literal(node.expression);
    case 'BinaryExpression': {
      const parts = node.operator === '+' ? [literal(node.left), literal(node.right)] : [undefined];
      return parts.includes(undefined) ? undefined : parts.join('');
    }
    default:
      return undefined;
  }
}

/**
 * Finds the uses of `translate()` and `<Translate>` in a module whose JSX has been compiled to `h(type, props,
 * ...children)`, so that their text is exactly what they get when they run.
 */
export function findTexts(file: string, code: string): Findings {
  const { program } = parseSync(file, code, { lang: 'js' });
  const imported = new Map<string, string>();
  for (const statement of program.body) {
    if (statement.type !== 'ImportDeclaration' || statement.source.value !== '@docusaurus/Translate') continue;
    for (const specifier of statement.specifiers) {
      const name = specifier.type === 'ImportSpecifier' && 'name' in specifier.imported && specifier.imported.name;
      imported.set(specifier.local.name, name || 'default');
    }
  }
  const exportOf = (node: ESTree.Node | undefined) => node?.type === 'Identifier' && imported.get(node.name);

  const found: Findings = { texts: [], unreadable: 0 };
  function add(props: ESTree.Argument | undefined, child?: ESTree.Argument) {
    const values = new Map<string, string | undefined>();
    for (const property of props?.type === 'ObjectExpression' ? props.properties : []) {
      if (property.type !== 'Property') continue;
      const { key, value } = property;
      values.set(key.type === 'Identifier' ? key.name : String(literal(key)), literal(value));
    }
    const message = child ? literal(child) : values.get('message');
    const id = values.has('id') ? values.get('id') : message;
    if (id) found.texts.push({ id, message: message ?? id, description: values.get('description') });
    else found.unreadable++;
  }
  new Visitor({
    CallExpression(call) {
      const [first, second, third] = call.arguments;
      if (exportOf(call.callee) === 'translate') add(first);
      else if (exportOf(first) === 'default') add(second, third);
    },
  }).visit(program);
  return found;
}
