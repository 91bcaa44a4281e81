import type { ShownPage } from '@octavo/layout';
import type { SlotVariants } from '@octavo/layout/server';
import type { NavbarItem, Site } from '@octavo/manifest';
import { isActive } from './navbar-item.tsx';
import { hasSideMenu } from './side-menu.tsx';

/** But for what each page fills in, the navbar shows only which version a page is in, and which items are active. */
function navbarVariant({ navbar, baseUrl }: Site, page: ShownPage) {
  let variant = `${hasSideMenu(page)} ${'collection' in page && JSON.stringify([page.collection, page.version])} `;
  function add(item: NavbarItem) {
    variant += Number(isActive(item, page, baseUrl));
    item.itemsBefore?.forEach(add);
    item.items?.forEach(add);
  }
  navbar.items.forEach(add);
  return variant;
}

/** For `createRenderer`. They hold only for an app that has replaced none of the theme's slots. */
export const themeSlotVariants: SlotVariants = { Navbar: navbarVariant, Footer: () => '' };
