import { translate } from '@octavo/manifest';
import type { AlgoliaOptions } from '../options.ts';
import type { Hit, MarkedText } from '../provider.ts';
import { decodeEntities } from '../shared/entities.ts';

export const LEVELS = ['lvl0', 'lvl1', 'lvl2', 'lvl3', 'lvl4', 'lvl5', 'lvl6'] as const;
export const MARK = { open: '<mark>', close: '</mark>' } as const;

type Level = (typeof LEVELS)[number];

interface Fields<Value> {
  hierarchy?: Partial<Record<Level, Value | null>>;
  content?: Value | null;
}

/** What DocSearch's crawler stores for a heading or a paragraph, and what a query adds to it. */
export interface DocSearchRecord extends Fields<string> {
  objectID: string;
  type?: Level | 'content';
  url?: string;
  _highlightResult?: Fields<{ value: string }>;
  _snippetResult?: Fields<{ value: string }>;
}

/** Our marks, or those that DocSearch's indexes are set up with. */
const MARKED = /<(?:mark|span class="algolia-docsearch-suggestion--highlight")>(.*?)<\/(?:mark|span)>/s;

/** Only marks have a meaning. Any other markup in a value is text. */
function parseMarks(html: string): MarkedText {
  return html
    .split(MARKED)
    .map((part, index) => ({ text: decodeEntities(part), marked: index % 2 === 1 }))
    .filter(({ text }) => text);
}

function destinationOf(address: string, options: AlgoliaOptions, baseUrl: string) {
  let url: URL;
  try {
    url = new URL(address, 'https://site.invalid');
  } catch {
    return;
  }
  if (!/^https?:$/.test(url.protocol)) return;
  const { externalUrlRegex, replaceSearchResultPathname: replacement } = options;
  if (externalUrlRegex && /^https?:/i.test(address) && new RegExp(externalUrlRegex, 'i').test(address)) {
    return { url: url.href, external: true };
  }
  let path = url.pathname + url.search + url.hash;
  if (replacement) path = path.replace(new RegExp(replacement.from, 'g'), replacement.to);
  // With two slashes in front, a path would name another host.
  path = path.replace(/^[/\\]*/, '/');
  const base = encodeURI(baseUrl);
  return { url: path.replace(/[?#].*|$/, '/').startsWith(base) ? path : base + path.slice(1) };
}

/** Returns nothing for a record that leads to no web page. */
export function toHit(record: DocSearchRecord, options: AlgoliaOptions, baseUrl: string): Hit | undefined {
  const destination = record.url && destinationOf(record.url, options, baseUrl);
  if (!destination) return;
  const { hierarchy = {}, _highlightResult: highlights, _snippetResult: snippets } = record;
  const textOf = (level: Level) => decodeEntities(hierarchy[level] ?? '');

  const levels = LEVELS.slice(1).filter((level) => hierarchy[level]);
  const own = levels.pop() ?? 'lvl0';
  const title = snippets?.hierarchy?.[own]?.value ?? highlights?.hierarchy?.[own]?.value ?? hierarchy[own];
  const content = snippets?.content?.value ?? highlights?.content?.value ?? record.content;
  return {
    ...destination,
    id: record.objectID,
    group: textOf('lvl0') || translate('octavo.search.defaultGroup', 'Documentation'),
    title: parseMarks(title ?? destination.url),
    parents: levels.map(textOf),
    snippet: content ? parseMarks(content) : undefined,
  };
}
