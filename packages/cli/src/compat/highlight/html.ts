// The compiler highlights Markdown. Code that a component is given may be known only in the browser, so Prism reads it.
import grammars from 'octavo:grammars';
import type { RootContent } from 'hast';
import { refractor } from 'refractor/core';

for (const grammar of grammars) refractor.register(grammar);

/** The theme's class for each kind of Prism's tokens. */
const KINDS = {
  tk: 'keyword atrule important',
  ts: 'string char attr-value regex url',
  tc: 'comment prolog doctype cdata',
  tn: 'number boolean constant symbol',
  tv: 'variable',
  tf: 'function',
  tt: 'class-name builtin',
  tp: 'property attr-name key annotation decorator',
  tg: 'tag selector',
  to: 'operator punctuation',
  ti: 'inserted',
  td: 'deleted',
};
const CLASSES = new Map(
  Object.entries(KINDS).flatMap(([name, kinds]) => kinds.split(' ').map((kind) => [kind, name] as const)),
);

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** No element spans lines, so the result can be split at line breaks. */
function toHtml(node: RootContent, outer?: string): string {
  if (node.type === 'element') {
    const kinds = (node.properties.className ?? []) as string[];
    const own = kinds.map((kind) => CLASSES.get(kind)).find(Boolean);
    return node.children.map((child) => toHtml(child, own ?? outer)).join('');
  }
  const text = escaped('value' in node ? node.value : '');
  return outer ? text.replace(/[^\n]+/g, (part) => `<span class="${outer}">${part}</span>`) : text;
}

export function highlight(text: string, language = ''): string {
  if (!refractor.registered(language)) return escaped(text);
  return refractor
    .highlight(text, language)
    .children.map((node) => toHtml(node))
    .join('');
}
