import type { DocPage, Node, Page } from '@octavo/manifest';
import { decodeEntities } from '../shared/entities.ts';

export interface SectionText {
  heading: string;
  prose: string;
  /** Code blocks, and paragraphs that are only code, as a signature is. */
  code: string;
}

/** The text of a page's sections by anchor. The text below the title has the anchor ''. */
export interface PageText {
  description: string;
  section(anchor: string): SectionText;
}

const ATTRIBUTES = `(?:"[^"]*"|'[^']*'|[^<>"'])*`;
const HEADING = new RegExp(`<h[1-6]\\b(${ATTRIBUTES})>.*?</h[1-6]>`, 'gis');
const UNSEEN = /<!--.*?-->|<(script|style|svg|template)\b.*?<\/\1>/gis;
const FORMULA = /<data\b([^>]*) value="([^"]*)"([^>]*)>.*?<\/data>/gs;
const CODE = /<pre\b.*?<\/pre>|<p><code>[^<]*<\/code><\/p>/gis;
const TAG = new RegExp(`</?([a-z][\\w-]*)${ATTRIBUTES}>`, 'gi');
const INLINE = /^(a|abbr|b|code|del|em|i|kbd|mark|s|small|span|strong|sub|sup|u)$/i;

const escapeHtml = (text: string) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Enough of a body's markup to find its headings and its text. It is never shown as HTML. */
function markupOf(nodes: Node[] = []): string {
  return nodes
    .map((node) => {
      if (node.type === 'html') return node.html;
      if (node.type === 'text') return escapeHtml(node.text);
      const { id, code, className, value } = node.props ?? {};
      if (className === 'oc-math') return escapeHtml(String(value));
      const tag = node.type === 'element' ? node.tag : 'div';
      const content = typeof code === 'string' ? `<pre>${escapeHtml(code)}</pre>` : markupOf(node.children);
      return `<${tag}${typeof id === 'string' ? ` id="${escapeHtml(id)}"` : ''}>${content}</${tag}>`;
    })
    .join('');
}

function landingOf({ hero, features = [] }: Pick<DocPage, 'hero' | 'features'>) {
  const texts = [hero?.tagline, ...features.flatMap(({ title, description }) => [title, description])];
  return escapeHtml(`${texts.join(' ')} `);
}

/** A typeset formula has its text twice, and in no readable order. */
const withFormulasAsTeX = (markup: string) =>
  markup.replace(FORMULA, (whole, before, tex, after) => {
    if (!before.includes('oc-math')) return whole;
    return `${before}${after}`.includes('data-display') ? `<pre>${tex}</pre>` : tex;
  });

function textOf(markup: string) {
  const text = markup.replace(TAG, (_, name) => (INLINE.test(name) ? '' : ' '));
  return decodeEntities(text).replace(/\s+/g, ' ').trim();
}

export function readPage(page: Page): PageText {
  const markup = withFormulasAsTeX('body' in page ? landingOf(page) + markupOf(page.body) : '').replace(UNSEEN, '');
  const sections = new Map<string, string>();
  const headings = new Map([['', page.plainTitle ?? page.title]]);
  let [anchor, start] = ['', 0];
  const endSection = (end?: number) =>
    sections.set(anchor, `${sections.get(anchor) ?? ''} ${markup.slice(start, end)}`);
  for (const heading of markup.matchAll(HEADING)) {
    endSection(heading.index);
    // The text below a heading without an id belongs to the section before.
    const id = /\sid="([^"]*)"/.exec(heading[1] ?? '')?.[1];
    if (id) {
      anchor = decodeEntities(id);
      headings.set(anchor, heading[0]);
    }
    start = heading.index + heading[0].length;
  }
  endSection();
  return {
    description: page.description ?? '',
    section(name) {
      const body = sections.get(name) ?? '';
      return {
        heading: textOf(headings.get(name) ?? ''),
        prose: textOf(body.replace(CODE, ' ')),
        code: textOf(body.match(CODE)?.join(' ') ?? ''),
      };
    },
  };
}
