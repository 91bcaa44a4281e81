// Pages as Docusaurus describes them.
import type { ShownPage } from '@octavo/layout';
import type { Heading, LastUpdate, Link, PostPreview, Site } from '@octavo/manifest';
import { type Context, createContext } from 'react';

export interface Content {
  metadata: Record<string, unknown> & { title: string; permalink: string };
  frontMatter: Record<string, unknown>;
  toc: Heading[];
  assets: Record<string, unknown>;
  contentTitle?: string;
}

export const toNavLink = (link?: Link): { title: string; permalink: string } | undefined =>
  link && { title: link.label, permalink: link.href };

interface Article {
  title: string;
  path: string;
  source?: string;
  tags?: Link[];
  toc?: Heading[];
  frontMatter?: Record<string, unknown>;
  lastUpdate?: LastUpdate;
}

function contentOf(article: Article, more: object): Content {
  const { frontMatter = {}, toc = [], tags = [], lastUpdate, source, path } = article;
  const metadata = {
    description: '',
    ...article,
    frontMatter,
    permalink: path,
    source: source && `@site/${source}`,
    tags: tags.map(({ label, href }) => ({ label, permalink: href })),
    lastUpdatedAt: lastUpdate?.date && Date.parse(lastUpdate.date),
    lastUpdatedBy: lastUpdate?.author,
    ...more,
  };
  return { metadata, frontMatter, toc, assets: { authorsImageUrls: [] } };
}

export function docOf(page: ShownPage, { collections }: Site): Content {
  if (page.kind !== 'doc') throw new Error('useDoc() works only on the page of a doc.');
  const { versions = [] } = collections.find(({ id }) => id === page.collection) ?? {};
  const base = versions.find(({ name }) => name === page.version)?.path.replace(/\/$/, '') ?? '';
  const content = contentOf(page, {
    slug: page.path.slice(base.length) || '/',
    sidebar: page.sidebar?.name,
    previous: toNavLink(page.previous),
    next: toNavLink(page.next),
  });
  return { ...content, contentTitle: page.hideTitle ? page.title : undefined };
}

/** The post of a list that is being rendered. */
export const PreviewContext: Context<PostPreview | undefined> = /* @__PURE__ */ createContext<PostPreview | undefined>(
  undefined,
);

export function postOf(post: ShownPage | PostPreview): Content {
  if ('kind' in post && post.kind !== 'post') throw new Error('useBlogPost() works only within a post.');
  return contentOf(post, {
    authors: (post.authors ?? []).map((author) => ({ ...author, imageURL: author.imageUrl })),
    ...('kind' in post
      ? { prevItem: toNavLink(post.newer), nextItem: toNavLink(post.older) }
      : { hasTruncateMarker: Boolean(post.truncated) }),
  });
}
