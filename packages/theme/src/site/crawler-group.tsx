import { usePage, useSidebar, useSite } from '@octavo/layout';
import { hrefOf } from '@octavo/manifest';
import type { ReactElement } from 'react';
import { layOutRows, openTrail } from '../sidebar/rows.ts';
import { isActive } from './navbar-item.tsx';

/**
 * Names the page's sidebar category, or else its navbar item, under the Infima classes by which DocSearch's crawler finds
 * a group. The visible menus do not take those classes, since a site's old style sheets would restyle them.
 */
export function CrawlerGroup(): ReactElement | null {
  const { navbar, baseUrl } = useSite();
  const page = usePage();
  const items = useSidebar()?.items ?? [];
  const path = hrefOf(page.path);

  const trail = openTrail(items, path);
  const category = layOutRows(items, path, trail, true).flat.findLast(({ key }) => key in trail)?.entry;
  const section = navbar.items?.findLast((item) => isActive(item, page, baseUrl));
  const target = 'version' in page ? section?.targets?.[page.version] : undefined;
  const group = (category?.type === 'category' ? category.label : undefined) ?? section?.label ?? target?.label;
  if (!group) return null;
  return (
    <div hidden>
      <ul className="menu__list">
        <li>
          {/* biome-ignore lint/a11y/useValidAnchor: the older settings ask for an anchor, and no reader meets it. */}
          <a className="menu__link menu__link--sublist menu__link--active">{group}</a>
        </li>
      </ul>
    </div>
  );
}
