import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { classNames } from '../shared/class-names.ts';
import { Link } from '../shared/link.tsx';
import { markup } from '../shared/markup.ts';
import { useTranslate } from '../shared/messages.tsx';
import { type AnyRootProps, asRoot } from '../shared/props.ts';
import { Dropdown } from './dropdown.tsx';

export interface NavbarEntry {
  label?: string;
  /** Stands in place of the label. With no `href` and no `items`, it is the whole item. */
  html?: string;
  href?: string;
  /** The default is left. */
  position?: 'left' | 'right';
  active?: boolean;
  className?: string;
  /** Makes the item a dropdown. */
  items?: readonly NavbarEntry[];
  /** Attributes and handlers of the link. */
  attributes?: ComponentProps<'a'>;
}

/** The ref and the other props go to the item's link or text, or to the box around a dropdown. */
export interface NavbarItemProps extends AnyRootProps {
  item: NavbarEntry;
  /** Set in the mobile menu. */
  mobile?: boolean;
  /** Makes the item a dropdown of these, in place of `item.items`. */
  children?: ReactNode;
}

export function NavbarItem({ item, mobile, children, className: added, ...props }: NavbarItemProps): ReactElement {
  const t = useTranslate();
  const { label, html, href, active, items, attributes } = item;
  const className = classNames('oc-navbar-link', item.className);
  const content = html ? markup(html) : { children: label };
  const menu = children ?? items?.map((child, index) => <NavbarItem key={index} item={child} mobile={mobile} />);
  const link = href && (
    <Link
      href={href}
      className={classNames(className, !menu && added)}
      aria-current={active ? 'page' : undefined}
      {...attributes}
      {...(!menu && asRoot<'a'>(props))}
      {...content}
    />
  );

  if (!menu)
    return (
      link || (
        <div className={classNames('oc-navbar-text', item.className, added)} {...asRoot<'div'>(props)} {...content} />
      )
    );
  const name = label ? t('octavo.navbar.dropdown', '{label} menu', { label }) : t('octavo.navbar.more', 'More menu');
  return (
    <Dropdown
      link={link}
      label={link ? null : <span {...content} />}
      name={link ? name : attributes?.['aria-label']}
      active={active ?? items?.some((child) => child.active)}
      mobile={mobile}
      buttonClassName={link ? 'oc-navbar-link' : className}
      className={added}
      {...asRoot<'div'>(props)}
    >
      {menu}
    </Dropdown>
  );
}
