import ts from 'typescript';
import { escapeHtml } from './markup.ts';

const classifier = ts.createClassifier();

/** The theme's classes for highlighted code. */
const CLASSES: Partial<Record<ts.TokenClass, string>> = {
  [ts.TokenClass.Keyword]: 'tk',
  [ts.TokenClass.StringLiteral]: 'ts',
  [ts.TokenClass.NumberLiteral]: 'tn',
};

const PRIMITIVE = /^(any|bigint|boolean|never|null|number|object|string|symbol|undefined|unknown|void)$/;

/** The names that a declaration takes as type parameters. They hide any symbol of the same name. */
export const typeParametersOf = (declaration: string) =>
  [...declaration.matchAll(/[<,] ?([A-Z]\w*) (?:extends|=) /g)].flatMap(([, name]) => name ?? []);

function classOf(kind: ts.TokenClass, text: string, before: string, after: string): string | undefined {
  if (kind !== ts.TokenClass.Keyword && kind !== ts.TokenClass.Identifier) return CLASSES[kind];
  // A parameter or a property may be called `type` or `from`.
  if (/^\??:/.test(after)) return undefined;
  if (/^[A-Z]/.test(text) || PRIMITIVE.test(text)) return 'tt';
  return /^\??[(<]/.test(after) || before.endsWith('function ') ? 'tf' : CLASSES[kind];
}

/** Highlights TypeScript as HTML, and links each name that has an address. A fence could hold no links. */
export function highlight(source: string, addressOf: (name: string) => string | undefined): string {
  let start = 0;
  const { entries } = classifier.getClassificationsForLine(source, ts.EndOfLineState.None, true);
  const tokens = entries.map(({ length, classification }) => {
    const [before, text, after] = [source.slice(0, start), source.substr(start, length), source.slice(start + length)];
    start += length;
    const name = classOf(classification, text, before, after);
    const address = (name === 'tt' || before.endsWith('typeof ')) && addressOf(text);
    if (address) return `<a class="tt" href="${address}">${text}</a>`;
    return name ? `<span class="${name}">${escapeHtml(text)}</span>` : escapeHtml(text);
  });
  return tokens.join('') + escapeHtml(source.slice(start));
}
