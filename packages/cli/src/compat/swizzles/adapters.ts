// How the props of each slot correspond to those of the Docusaurus components that wrap it.
import type { ShownPage, Slots } from '@octavo/layout';
import type { Link, NavbarItem, Site } from '@octavo/manifest';
import type { PagerProps } from '@octavo/theme';
import type { ComponentProps } from 'react';
import { withBaseUrl } from '../base-url.ts';
import { docOf, postOf, toNavLink } from '../metadata.ts';
import type { SLOT_WRAPPERS, SlotWrapper } from './names.ts';

/** The props of a Docusaurus component. A site's code may pass anything. */
export type Props = Record<string, unknown>;

export interface Place {
  page: ShownPage;
  site: Site;
}

export interface Adapter<SlotProps = Props> {
  /** Where the wrapper applies. The default is wherever the slot is. */
  applies?(place: Place, props: SlotProps): boolean;
  /** The props that the wrapper gets. */
  toWrapper?(props: SlotProps, place: Place): Props;
  /** What the props that it passes on mean for the slot, whose own are absent where the site renders it elsewhere. */
  toSlot?(props: Props, place: Place, own?: SlotProps): Partial<SlotProps>;
  /** Its children are the text of the page. */
  holdsBody?: boolean;
}

type PropsOf<Name extends SlotWrapper> = ComponentProps<NonNullable<Slots[(typeof SLOT_WRAPPERS)[Name]]>>;

const on =
  (...kinds: ShownPage['kind'][]) =>
  ({ page }: Place) =>
    kinds.includes(page.kind);
const onBlogLists = on('blogList', 'blogTag', 'blogAuthor');
const onBlog = on('post', 'blogList', 'blogTag', 'blogAuthor');

function fromNavLink(link: unknown): Link | undefined {
  const { title, permalink } = Object(link);
  return permalink ? { label: title, href: permalink } : undefined;
}

const paginator = (previous: string, next: string): Adapter<PagerProps> => ({
  toWrapper: (props) => ({ [previous]: toNavLink(props.previous), [next]: toNavLink(props.next) }),
  toSlot: (props) => ({ previous: fromNavLink(props[previous]), next: fromNavLink(props[next]) }),
});

/** The props that Docusaurus gives the component of a navbar item. */
export function navbarItemProps({ item, mobile }: { item: NavbarItem; mobile: boolean }): Props {
  const { type: _, props, targets: __, collection, ...own } = item;
  return { ...props, ...own, ...(collection && { docsPluginId: collection }), mobile };
}

export function toNavbarItem(given: Props, site: Site, type = 'link'): NavbarItem {
  const { to, href = to, docsPluginId, items, mobile: _, label, html, className, position = 'left', ...props } = given;
  return {
    type: typeof given.type === 'string' && given.type !== 'default' ? given.type : type,
    ...({ label, html, className, position, collection: docsPluginId } as Pick<NavbarItem, 'position'>),
    href: typeof href === 'string' && /^\/(?!\/)/.test(href) ? withBaseUrl(site, href) : (href as string | undefined),
    // An item that came from the slot is whole already.
    items: (items as Props[] | undefined)?.map((item) =>
      item.type && item.position ? (item as unknown as NavbarItem) : toNavbarItem(item, site),
    ),
    props,
  };
}

const navbarItem = (type?: string): Adapter<{ item: NavbarItem; mobile: boolean }> => ({
  applies: (_, { item }) => !type || item.type === type,
  toWrapper: (props) => ({ ...navbarItemProps(props), ...(!type && { type: props.item.type }) }),
  toSlot: (props, { site }, own) => ({
    item: { ...own?.item, ...toNavbarItem(props, site, type ?? own?.item.type) },
    mobile: Boolean(props.mobile),
  }),
});

/** A module of MDX is a component, with its exports as members. */
const contentOf = (exports: object) => Object.assign(() => null, exports);

export const ADAPTERS: { [Name in SlotWrapper]?: Adapter<PropsOf<Name>> } = {
  'NavbarItem/DefaultNavbarItem': navbarItem('link'),
  'NavbarItem/DropdownNavbarItem': navbarItem('dropdown'),
  'NavbarItem/HtmlNavbarItem': navbarItem('html'),
  'NavbarItem/DocNavbarItem': navbarItem('doc'),
  'NavbarItem/DocSidebarNavbarItem': navbarItem('docSidebar'),
  'NavbarItem/DocsVersionNavbarItem': navbarItem('docsVersion'),
  'NavbarItem/DocsVersionDropdownNavbarItem': navbarItem('docsVersionDropdown'),
  'NavbarItem/LocaleDropdownNavbarItem': navbarItem('localeDropdown'),
  'NavbarItem/SearchNavbarItem': navbarItem('search'),
  NavbarItem: navbarItem(),
  Logo: {
    toSlot: (_, { site: { navbar, baseUrl } }, own) => own ?? { title: navbar.title, logo: navbar.logo, href: baseUrl },
  },

  TOC: {
    toWrapper: ({ headings }) => ({ toc: headings }),
    toSlot: ({ toc = [], className, minHeadingLevel = 2, maxHeadingLevel }, _, own) => ({
      className: className as string | undefined,
      headings: (toc as PropsOf<'TOC'>['headings']).filter(
        ({ level }) => level >= Number(minHeadingLevel) && level <= Number(maxHeadingLevel ?? (own ? 6 : 3)),
      ),
    }),
  },
  'DocItem/TOC/Desktop': { applies: on('doc') },
  MDXContent: { holdsBody: true },

  DocItem: {
    applies: on('doc'),
    toWrapper: (_, { page, site }) => ({
      content: contentOf(docOf(page, site)),
      route: { path: page.path },
      location: { pathname: page.path },
    }),
  },
  'DocItem/Metadata': { applies: on('doc') },
  'DocItem/Layout': { applies: on('doc'), holdsBody: true },
  'DocItem/Content': { applies: on('doc'), holdsBody: true },
  'DocItem/Footer': { applies: on('doc') },
  'DocItem/Paginator': { applies: on('doc') },
  DocPaginator: { applies: on('doc', 'category'), ...paginator('previous', 'next') },

  BlogPostPage: { applies: on('post'), toWrapper: (_, { page }) => ({ content: contentOf(postOf(page)) }) },
  BlogListPage: {
    applies: on('blogList'),
    toWrapper: (_, { page }) =>
      page.kind === 'blogList'
        ? {
            items: page.posts.map((post) => ({ content: contentOf(postOf(post)) })),
            metadata: { permalink: page.path, page: page.pageNumber, totalPages: page.pageCount },
          }
        : {},
  },
  BlogPostItem: { applies: on('post'), holdsBody: true },
  'BlogPostItem/Content': { applies: onBlog, holdsBody: true },
  'BlogPostItem/Footer': { applies: on('post') },
  BlogPostPaginator: { applies: on('post'), ...paginator('prevItem', 'nextItem') },
  BlogListPaginator: {
    applies: onBlogLists,
    toWrapper: ({ previous, next }) => ({ metadata: { previousPage: previous?.href, nextPage: next?.href } }),
  },
  MDXPage: {
    applies: on('page'),
    toWrapper: (_, { page }) => {
      const frontMatter = ('frontMatter' in page && page.frontMatter) || {};
      return { content: contentOf({ frontMatter, metadata: { ...page, frontMatter, permalink: page.path } }) };
    },
  },
};
