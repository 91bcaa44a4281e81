import { type ShownPage, useList, usePage, useShareMarkup, useSidebar, useSite, useSlots } from '@octavo/layout';
import { blogOf, hrefOf, translate } from '@octavo/manifest';
import type { ReactElement } from 'react';
import { SharedMarkup } from '../shared/shared-markup.ts';

export const hasSideMenu = (page: ShownPage): boolean =>
  Boolean(('sidebar' in page && page.sidebar) || ('recent' in page && page.recent));

/** What stands beside a page, and is the secondary menu on mobile: its docs sidebar, or the recent posts. */
export function SideMenu(): ReactElement | null {
  const { Sidebar, SidebarItem, RecentPosts } = useSlots();
  const site = useSite();
  const page = usePage();
  const sidebar = useSidebar();
  const share = useShareMarkup();
  const recent = 'recent' in page ? page.recent : undefined;
  const { posts = recent?.posts ?? [] } = useList(recent?.file) ?? {};

  if (sidebar && 'collection' in page) {
    const name = `${page.collection}/${page.version}/${sidebar.name}`;
    return (
      <SharedMarkup value={share}>
        <Sidebar
          key={name}
          name={name}
          items={sidebar.items}
          currentPath={hrefOf(page.path)}
          loadChunk={sidebar.load}
          itemComponent={SidebarItem}
        />
      </SharedMarkup>
    );
  }
  if (!recent) return null;
  const blog = blogOf(site, 'blog' in page ? page : {});
  const links = [
    { label: translate('theme.blog.archive.title', 'Archive'), href: blog?.archivePath },
    { label: translate('theme.tags.tagsPageTitle', 'Tags'), href: blog?.tagsPath },
    { label: translate('theme.blog.authorsList.pageTitle', 'Authors'), href: blog?.authorsPath },
  ].flatMap(({ label, href }) => (href ? [{ label, href }] : []));
  return <RecentPosts title={recent.title} posts={posts} links={links} currentPath={hrefOf(page.path)} />;
}
