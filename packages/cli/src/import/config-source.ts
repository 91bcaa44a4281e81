// Ties the values of an evaluated configuration to the code that made them.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import MagicString from 'magic-string';
import { type ESTree, parseSync, Visitor } from 'vite';

export type Node = ESTree.Node;

const HOOK = 'octavo.import.origin';

export class ConfigSource {
  /** The name of the file, which lies in the site's folder. */
  readonly name: string;
  readonly text: string;
  readonly program: ESTree.Program;
  readonly #origins = new Map<unknown, Node>();
  /** What the file evaluates to. */
  exported: unknown;

  constructor(file: string) {
    this.name = basename(file);
    this.text = readFileSync(file, 'utf8');
    const lang = this.isTypeScript ? 'ts' : 'jsx';
    this.program = parseSync(file, this.text, { lang, preserveParens: false }).program;
  }

  get isTypeScript(): boolean {
    return this.name.endsWith('ts');
  }

  /** Returns code with the same lines and meaning that records, as it runs, where each object and list item is from. */
  traced(): string {
    const nodes = new Set<Node>();
    new Visitor({
      ObjectExpression: (node) => void nodes.add(node),
      ArrayExpression: (node) => {
        for (const each of [node, ...node.elements]) if (each && each.type !== 'SpreadElement') nodes.add(each);
      },
    }).visit(this.program);
    const list = [...nodes];
    Reflect.set(globalThis, Symbol.for(HOOK), (index: number, value: unknown) => {
      if (value && !this.originOf(value)) this.#origins.set(value, list[index] as Node);
      return value;
    });
    const code = new MagicString(this.text);
    for (const [index, { start, end }] of list.entries()) {
      code.appendLeft(start, ` globalThis[Symbol.for('${HOOK}')](${index}, (`).appendLeft(end, '))');
    }
    return code.toString();
  }

  originOf(value: unknown): Node | undefined {
    return this.#origins.get(value);
  }

  /** The property that gave an object one of its keys. */
  propertyOf(object: unknown, key: string): { start: number; value: Node } | undefined {
    const origin = this.originOf(object);
    if (origin?.type !== 'ObjectExpression') return undefined;
    return origin.properties
      .filter((property) => property.type === 'Property')
      .findLast(({ key: own }) => (own.type === 'Identifier' ? own.name : own.type === 'Literal' && own.value) === key);
  }

  codeOf({ start, end }: Node): string {
    return this.text.slice(start, end);
  }

  lineAt(offset: number): number {
    return this.text.slice(0, offset).split('\n').length;
  }

  /** Gives `file:line`, or the file alone for a value that was made elsewhere. */
  placeOf(node: { start: number } | undefined): string {
    return node ? `${this.name}:${this.lineAt(node.start)}` : this.name;
  }
}
