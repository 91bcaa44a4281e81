import { encodeHref, type HeadTag, type Locale, MAY_HAVE_LOCALES, ownLocale, type Site } from '@octavo/manifest';
import type { ShownPage } from '../app.ts';
import { encodePath } from '../paths.ts';
import { docsTag } from '../versions.ts';

/** Marks the elements of the head that change with the page. */
export const MANAGED = 'data-oc';

/** Marks the prerendered elements of the head that components render without `Head`, which React itself manages. */
export const PRERENDERED = 'data-oc-react';

/** What the mounted `Head` components ask for. Later entries win. */
export interface HeadEntries {
  /** Set at build time, when no effects run, so that `Head` adds its tags as it renders. */
  collect?: (tags: HeadTag[]) => void;
  /** Adds tags in a browser, until the result is called. */
  add?: (tags: HeadTag[], order: number) => () => void;
}

/** Names the tags of which a document has only one. */
export function identityOf({ tagName, attributes = {} }: HeadTag): string | undefined {
  if (tagName === 'title') return tagName;
  if (tagName === 'meta') return attributes.name ?? attributes.property;
  return tagName === 'link' && attributes.rel === 'canonical' ? attributes.rel : undefined;
}

function meta(name: string, content: string | undefined | false): HeadTag[] {
  if (!content) return [];
  return [
    { tagName: 'meta', attributes: /^(og|article):/.test(name) ? { property: name, content } : { name, content } },
  ];
}

/** The tags that follow from a title, a description, keywords and an image. */
export function summaryTags(
  site: Site,
  { title, description, keywords, image }: Partial<Pick<ShownPage, 'title' | 'description' | 'keywords' | 'image'>>,
): HeadTag[] {
  const fullTitle = title && title !== site.title ? `${title} ${site.titleDelimiter} ${site.title}` : title;
  const imageUrl = image && /^\/(?!\/)/.test(image) ? (site.url ?? '') + encodeHref(image) : image;
  return [
    ...(fullTitle ? [{ tagName: 'title', innerHTML: fullTitle }] : []),
    ...meta('og:title', fullTitle),
    ...meta('description', description),
    ...meta('og:description', description),
    ...meta('keywords', keywords?.join(',')),
    ...meta('og:image', imageUrl),
    ...meta('twitter:image', imageUrl),
  ];
}

/** What holds for every page that does not say otherwise. */
export function defaultTags(site: Site): HeadTag[] {
  const { code, htmlLang, direction } = ownLocale(site);
  return [
    { tagName: 'html', attributes: { lang: htmlLang, dir: direction } },
    ...summaryTags(site, { title: site.title, description: site.tagline, image: site.image }),
    ...meta('viewport', 'width=device-width, initial-scale=1'),
    ...meta('generator', site.generator),
    ...meta('twitter:card', 'summary_large_image'),
    ...meta('og:type', 'website'),
    ...meta('og:site_name', site.title),
    ...meta('og:locale', htmlLang.replace('-', '_')),
    ...meta('docsearch:language', code),
    ...meta('docusaurus_locale', code),
    ...(site.headTags ?? []).filter(identityOf),
  ];
}

/** Docusaurus's search tags for pages that repeat others. No search asks for these, so a post is found once. */
const LIST_TAGS: Partial<Record<ShownPage['kind'], string>> = {
  blogList: 'blog_posts_list',
  blogTags: 'blog_tags_list',
  blogTag: 'blog_tags_posts',
  blogAuthors: 'blog_authors_list',
  blogAuthor: 'blog_authors_posts',
  docTags: 'doc_tags_list',
  docTag: 'doc_tag_doc_list',
};

const link = (attributes: Record<string, string>): HeadTag => ({ tagName: 'link', attributes });
const canonicalTags = (href: string) => [link({ rel: 'canonical', href }), ...meta('og:url', href)];

const urlOf = (site: Site, page: ShownPage) => (site.url ?? '') + encodePath(page.path);

function addressIn({ code, url = '' }: Locale, site: Site, page: ShownPage) {
  if (code === site.locale) return urlOf(site, page);
  const path = page.translations?.[code];
  return path && url + encodeHref(path);
}

/** The address of a page in each locale that has it, by `hreflang`. */
export function alternatesOf(site: Site, page: ShownPage): { hreflang: string; href: string }[] {
  const alternates: { hreflang: string; href: string }[] = [];
  if (!MAY_HAVE_LOCALES || !page.translations) return alternates;
  for (const locale of site.locales) {
    const href = addressIn(locale, site, page);
    if (href) alternates.push({ hreflang: locale.htmlLang, href });
  }
  const original = originalOf(site, page);
  if (original) alternates.push({ hreflang: 'x-default', href: original });
  return alternates;
}

const originalOf = (site: Site, page: ShownPage) => site.locales[0] && addressIn(site.locales[0], site, page);

/** The tags of a page, but for its alternates. An untranslated one names its original as canonical. */
export function pageTags(site: Site, page: ShownPage): HeadTag[] {
  const url = page.kind !== 'notFound' && urlOf(site, page);
  const original = MAY_HAVE_LOCALES && 'untranslated' in page && page.untranslated && originalOf(site, page);
  const inDocs = 'collection' in page;
  const searchTag = LIST_TAGS[page.kind] ?? (inDocs ? docsTag(page.collection, page.version) : 'default');
  const markdownCopy = 'markdownPath' in page && page.markdownPath;
  const { description, keywords, image } = page;
  return [
    ...summaryTags(site, { title: page.headTitle ?? page.plainTitle ?? page.title, description, keywords, image }),
    ...(url ? canonicalTags(original || url) : []),
    ...meta('og:type', page.kind === 'post' && 'article'),
    ...meta('article:published_time', page.kind === 'post' && page.date),
    ...meta('robots', (site.noIndex || page.noIndex) && 'noindex, nofollow'),
    ...meta('docsearch:docusaurus_tag', searchTag),
    ...meta('docusaurus_tag', searchTag),
    ...meta('docsearch:version', inDocs && page.version),
    ...meta('docusaurus_version', inDocs && page.version),
    ...(markdownCopy ? [link({ rel: 'alternate', type: 'text/markdown', href: encodePath(markdownCopy) })] : []),
  ];
}

export interface MergedHead {
  /** The `innerHTML` of a title is plain text. */
  tags: HeadTag[];
  html: Record<string, string>;
  body: Record<string, string>;
}

/** Keeps the last tag of each identity, and gathers the attributes of `<html>` and `<body>`. */
export function mergeTags(all: HeadTag[]): MergedHead {
  const tags = new Map<unknown, HeadTag>();
  const roots: Omit<MergedHead, 'tags'> = { html: {}, body: {} };
  for (const tag of all) {
    if (tag.tagName === 'html' || tag.tagName === 'body') {
      const before = roots[tag.tagName];
      const classes = [before.class, tag.attributes?.class].filter(Boolean).join(' ');
      Object.assign(before, tag.attributes, classes && { class: classes });
    } else {
      tags.set(identityOf(tag) ?? tag, tag);
    }
  }
  return { tags: [...tags.values()], ...roots };
}
