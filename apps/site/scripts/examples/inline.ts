import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const WIDTH = 78;
const DIVIDER = '// The rest is shared with other examples. In an app, give it its own files.';

/** What a file takes from one package. A name maps to whether it is only a type. */
interface Imports {
  defaultName?: string;
  names: Map<string, boolean>;
}

function addImports(all: Map<string, Imports>, from: string, clause: ts.ImportClause | undefined) {
  const imports = all.get(from) ?? { names: new Map<string, boolean>() };
  all.set(from, imports);
  if (clause?.name) imports.defaultName = clause.name.text;
  if (!clause?.namedBindings) return;
  if (!ts.isNamedImports(clause.namedBindings)) throw new Error(`Import from "${from}" by name, not with *.`);
  for (const element of clause.namedBindings.elements) {
    const name = element.getText().replace(/^type /, '');
    imports.names.set(name, ts.isTypeOnlyImportDeclaration(element) && imports.names.get(name) !== false);
  }
}

function printImport(from: string, { defaultName, names }: Imports): string {
  const onlyTypes = !defaultName && [...names.values()].every(Boolean);
  const list = [...names]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([name, isType]) => (isType && !onlyTypes ? `type ${name}` : name));
  const print = (named: string) => {
    const clause = [defaultName, list.length > 0 && named].filter(Boolean).join(', ');
    return clause ? `import ${onlyTypes ? 'type ' : ''}${clause} from '${from}';` : `import '${from}';`;
  };
  const line = print(`{ ${list.join(', ')} }`);
  return line.length <= WIDTH ? line : print(`{\n  ${list.join(',\n  ')},\n}`);
}

/** Joins an example and the files that it imports into one module, which imports only from packages. */
export function inline(entry: string, read = (file: string) => readFileSync(file, 'utf8')): string {
  const imports = new Map<string, Imports>();
  const bodies = new Map<string, string>();

  function visit(file: string) {
    if (bodies.has(file)) return;
    const source = ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest, true);
    const declarations = source.statements.filter(ts.isImportDeclaration);
    for (const { moduleSpecifier, importClause } of declarations) {
      const from = moduleSpecifier.getText().slice(1, -1);
      if (from.startsWith('.')) visit(join(dirname(file), from));
      else addImports(imports, from, importClause);
    }
    bodies.set(file, source.text.slice(declarations.at(-1)?.end).trim());
  }

  visit(entry);
  // The example comes first, since it is what a reader came for. It uses its parts only once it renders.
  const parts = [...bodies.values()];
  const example = parts.pop();
  const head = [...imports].sort(([a], [b]) => (a < b ? -1 : 1)).map(([from, names]) => printImport(from, names));
  const tail = parts.length > 0 ? [DIVIDER, ...parts.map((part) => part.replace(/^export /gm, ''))] : [];
  return `${[head.join('\n'), example, ...tail].join('\n\n')}\n`;
}
