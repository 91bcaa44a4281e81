import type { ShownPage } from '@octavo/layout';
import type { SlotVariants } from '@octavo/layout/server';
import type { NavbarItem, Site } from '@octavo/manifest';
import { isActive } from './navbar-item.tsx';
import { hasSideMenu } from './side-menu.tsx';

/** Of the page, these show only whether they are active, and which version it is in. */
const PLAIN_ITEMS = new Set(['link', 'dropdown', 'html', 'doc', 'docSidebar', 'search']);

function navbarVariant({ navbar, baseUrl }: Site, page: ShownPage) {
  let variant = `${hasSideMenu(page)} ${'collection' in page && JSON.stringify([page.collection, page.version])} `;
  const addAll = (items: NavbarItem[] = []): boolean =>
    items.every((item) => {
      variant += Number(isActive(item, page, baseUrl));
      return PLAIN_ITEMS.has(item.type) && addAll(item.items);
    });
  return addAll(navbar.items) ? variant : undefined;
}

/** For `createRenderer`. They hold only for an app that has replaced none of the theme's slots. */
export const themeSlotVariants: SlotVariants = { SkipLink: () => '', Navbar: navbarVariant, Footer: () => '' };
