import type { ReactElement } from 'react';
import { Link } from '../shared/link.tsx';
import { markup } from '../shared/markup.ts';
import type { CategoryEntry, HtmlEntry, LinkEntry } from './entries.ts';
import { firstPage } from './rows.ts';

export interface SidebarItemProps {
  item: LinkEntry | CategoryEntry | HtmlEntry;
  /** Counts from 0. */
  depth: number;
  current: boolean;
  /** Whether a category shows its items. */
  open?: boolean;
  /** Opens or closes a collapsible category. It is absent until the page is interactive. */
  onToggle?: () => void;
}

/** The inside of one row. For a category that is its heading: the sidebar itself renders the rows below. */
export function SidebarItem({ item, current, open, onToggle }: SidebarItemProps): ReactElement {
  if (item.type === 'html')
    return <div className={item.defaultStyle ? 'oc-sidebar-text' : undefined} {...markup(item.value)} />;

  const { label, href } = item;
  if (href === undefined) {
    if (onToggle) {
      return (
        <button type="button" aria-expanded={open} onClick={onToggle}>
          {label}
        </button>
      );
    }
    // Without JavaScript a category opens only by going to a page in it.
    const first = item.type === 'category' && !open && firstPage(item.items);
    return first ? <Link href={first}>{label}</Link> : <span className="oc-sidebar-text">{label}</span>;
  }

  const link = (
    <Link href={href} aria-current={current ? 'page' : undefined} onClick={current ? onToggle : undefined}>
      {label}
    </Link>
  );
  if (!onToggle) return link;
  return (
    <>
      {link}
      <button
        type="button"
        className="oc-sidebar-toggle"
        aria-label={`${open ? 'Collapse' : 'Expand'} sidebar category '${label}'`}
        aria-expanded={open}
        onClick={onToggle}
      />
    </>
  );
}
