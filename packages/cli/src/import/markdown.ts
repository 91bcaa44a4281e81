// The settings of Markdown, which Docusaurus keeps with each collection.
import { isDeepStrictEqual } from 'node:util';
import { findPackage } from '../media/packages.ts';
import { type Entry, entriesOf, type WrittenEntry, writeEntry } from './entries.ts';
import { compact, type Data, listOf, type Settings } from './settings.ts';
import type { SiteFolder } from './site-folder.ts';

const PLUGIN_LISTS = ['beforeDefaultRemarkPlugins', 'remarkPlugins', 'beforeDefaultRehypePlugins', 'rehypePlugins'];
/** The compiler does the work of these. */
const BUILT_IN = /^remark-(gfm|directive|frontmatter)$|^rehype-(slug|raw)$/;

export interface MarkdownSettings {
  /** For `markdown`. */
  shared: Data;
  /** For each collection. */
  own: Map<Settings, Data>;
}

/** Returns the types of admonition that the collections declare. In Octavo they hold for the whole site. */
function convertAdmonitions(collections: Settings[]) {
  const keywords = collections.flatMap((content) => {
    const given = content.take('admonitions');
    if (given === false) content.refuse('admonitions', 'admonitions cannot be turned off');
    const admonitions = content.adopt(given, content.pathOf('admonitions'));
    admonitions.needless('extendDefaults');
    return listOf(admonitions.data('keywords'));
  });
  return compact({ keywords: [...new Set(keywords)] });
}

function convertMermaid(markdown: Settings, theme: Settings, site: SiteFolder) {
  const options = compact(theme.part('mermaid').pick('theme', 'options'));
  if (!markdown.take('mermaid')) return undefined;
  if (!findPackage(site.dir, 'mermaid')) {
    markdown.report.need('mermaid', markdown.placeOf('mermaid'));
    markdown.origin.untried.add('mermaid');
  }
  return options ?? true;
}

/** `collections` are the options of the docs, the blogs and the pages. */
export function convertMarkdown(
  markdown: Settings,
  theme: Settings,
  collections: Settings[],
  site: SiteFolder,
): MarkdownSettings {
  const { origin, report } = markdown;
  const shared: Data = {
    ...markdown.pick('format', 'emoji'),
    admonitions: convertAdmonitions(collections),
    mermaid: convertMermaid(markdown, theme, site),
  };
  const done: [Entry, WrittenEntry | undefined][] = [];

  function convertEntry(entry: Entry, content: Settings): WrittenEntry[] {
    const { name, options, place } = entry;
    if (name.includes('remark-plugin-npm2yarn')) {
      shared.npm2yarn = content.adopt(options, name).take('sync') ? { sync: true } : (shared.npm2yarn ?? true);
      return [];
    }
    if (BUILT_IN.test(name)) {
      report.add('note', name, 'it is built in', place);
      return [];
    }
    const known = done.find(([other]) => isDeepStrictEqual(other.value, entry.value));
    const written = known ? known[1] : writeEntry(entry, site, origin);
    done.push([entry, written]);
    return written ? [written] : [];
  }

  const listsOf = (content: Settings): Data =>
    Object.fromEntries(
      PLUGIN_LISTS.map((key) => [
        key,
        entriesOf(content.take(key), site, origin).flatMap((each) => convertEntry(each, content)),
      ]),
    );
  const own = new Map(collections.map((content) => [content, listsOf(content)]));
  const [first, ...others] = own.values();
  if (first && others.length > 0 && others.every((lists) => isDeepStrictEqual(lists, first))) {
    return { shared: { ...shared, ...first }, own: new Map() };
  }
  return { shared, own };
}
