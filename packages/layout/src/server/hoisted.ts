// React takes `<title>`, `<meta>`, `<link>` and some styles and scripts out of a tree, and writes them before it.
import type { HeadTag } from '@octavo/manifest';
import { identityOf, PRERENDERED } from '../head/tags.ts';

/** React quotes and escapes every attribute, and lets no text end its element early. */
const ELEMENT = /<(link|meta)\b([^>]*)>|<(title|style|script)\b[^>]*>.*?<\/\3>/gs;
const ATTRIBUTE = /([\w-]+)="([^"]*)"/g;

/** What React has written for a tree. */
export interface Rendered {
  /** The elements for the head. */
  hoisted: string;
  markup: string;
}

/** Takes apart the HTML of a `<div>` that opens with `tag`. */
export function splitAt(tag: string, html: string): Rendered {
  const start = html.indexOf(tag);
  return { hoisted: html.slice(0, start), markup: html.slice(start + tag.length, html.lastIndexOf('</div>')) };
}

export interface HoistedTags {
  /** Those of which a document has only one, so that they take the place of the page's own. */
  identities: Set<string>;
  /** The elements that have an identity. */
  leading: string;
  trailing: string;
}

export function readHoisted(markup: string): HoistedTags {
  const hoisted: HoistedTags = { identities: new Set(), leading: '', trailing: '' };
  const seen = new Set<string>();
  let title = '';
  for (const [element, voidName, attributes = '', name] of markup.matchAll(ELEMENT)) {
    const pairs = [...attributes.matchAll(ATTRIBUTE)].map(([, key = '', value = '']) => [key.toLowerCase(), value]);
    const tag: HeadTag = { tagName: voidName ?? name ?? '', attributes: Object.fromEntries(pairs) };
    // Every document starts with its encoding.
    if (seen.has(element) || tag.attributes?.charset) continue;
    const identity = identityOf(tag);
    if (identity) hoisted.identities.add(identity);
    const marked = element.replace(/^<\w+/, `$& ${PRERENDERED}`);
    // In a browser too, the title that comes last in the tree is the one shown.
    if (tag.tagName === 'title') title = marked;
    else if (identity) hoisted.leading += marked;
    else hoisted.trailing += element;
    if (tag.tagName !== 'title') seen.add(element);
  }
  hoisted.leading = title + hoisted.leading;
  return hoisted;
}
