import type { MouseEvent, ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { isolate } from '../shared/isolate.tsx';
import { Link } from '../shared/link.tsx';
import { markup } from '../shared/markup.ts';
import { useTranslate } from '../shared/messages.tsx';
import { type AnyRootProps, asRoot } from '../shared/props.ts';
import type { CategoryEntry, HtmlEntry, LinkEntry } from './entries.ts';
import { firstPage } from './rows.ts';

/** The ref and the other props go to the element that holds the label. */
export interface SidebarItemProps extends Omit<AnyRootProps, 'onToggle'> {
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
export function SidebarItem({ item, depth: _, current, open, onToggle, ...props }: SidebarItemProps): ReactElement {
  const t = useTranslate();
  const textClass = classNames((item.type !== 'html' || item.defaultStyle) && 'oc-sidebar-text', props.className);
  if (item.type === 'html') return <div {...asRoot<'div'>(props)} className={textClass} {...markup(item.value)} />;

  const { label, href, icon, badge } = item;
  const content = (
    <>
      {icon && <span className="oc-icon" aria-hidden {...markup(icon.html)} />}
      {isolate(badge ? `${label} ` : label)}
      {badge && (
        <span className="oc-badge" data-type={badge.type ?? 'default'}>
          {badge.text}
        </span>
      )}
    </>
  );
  function onClick(event: MouseEvent<HTMLElement>) {
    props.onClick?.(event);
    if (current || href === undefined) onToggle?.();
  }

  if (href === undefined) {
    if (onToggle) {
      return (
        <button type="button" aria-expanded={open} {...asRoot<'button'>(props)} onClick={onClick}>
          {content}
        </button>
      );
    }
    // Without JavaScript a category opens only by going to a page in it.
    const first = item.type === 'category' && !open && firstPage(item.items);
    return first ? (
      <Link href={first} {...asRoot<'a'>(props)}>
        {content}
      </Link>
    ) : (
      <span {...props} className={textClass}>
        {content}
      </span>
    );
  }

  const link = (
    <Link href={href} aria-current={current ? 'page' : undefined} {...asRoot<'a'>(props)} onClick={onClick}>
      {content}
    </Link>
  );
  if (!onToggle) return link;
  return (
    <>
      {link}
      <button
        type="button"
        className="oc-sidebar-toggle"
        aria-label={
          open
            ? t('theme.DocSidebarItem.collapseCategoryAriaLabel', "Collapse sidebar category '{label}'", { label })
            : t('theme.DocSidebarItem.expandCategoryAriaLabel', "Expand sidebar category '{label}'", { label })
        }
        aria-expanded={open}
        onClick={onToggle}
      />
    </>
  );
}
