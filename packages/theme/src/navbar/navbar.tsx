import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { classNames } from '../shared/class-names.ts';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';
import { Logo, type LogoProps } from './logo.tsx';
import { MobileMenu } from './mobile-menu.tsx';
import { type NavbarEntry, NavbarItem } from './navbar-item.tsx';
import { useHideOnScroll } from './use-hide-on-scroll.ts';

export interface NavbarProps<Item extends NavbarEntry = NavbarEntry>
  extends RootProps<'header', 'title'>,
    Pick<LogoProps, 'title' | 'logo' | 'href'> {
  /** Replaces the logo and title. */
  brand?: ReactNode;
  items?: readonly Item[];
  /** Renders an item, in the bar or in the mobile menu. */
  renderItem?: (item: Item, mobile: boolean) => ReactNode;
  /** What the mobile menu opens on, above "Back to main menu": a sidebar, as a rule. */
  secondaryMenu?: ReactNode;
  /** The button in the main menu that leads back to it. */
  secondaryMenuLabel?: string;
  hideOnScroll?: boolean;
  /** Controls that end the bar at every width, such as search and the colour toggle. */
  children?: ReactNode;
}

const renderEntry = (item: NavbarEntry, mobile: boolean) => <NavbarItem item={item} mobile={mobile} />;

export function Navbar<Item extends NavbarEntry>({
  title,
  logo,
  href = logo?.href ?? '/',
  brand = <Logo title={title} logo={logo} href={href} />,
  items = [],
  renderItem = renderEntry,
  secondaryMenu,
  secondaryMenuLabel,
  hideOnScroll,
  className,
  children,
  ...props
}: NavbarProps<Item>): ReactElement {
  const t = useTranslate();
  const [menuOpen, setMenuOpen] = useState(false);
  const hidden = useHideOnScroll(hideOnScroll);
  const renderSide = (side: 'left' | 'right', mobile: boolean) =>
    items.map(
      (item, index) =>
        (item.position ?? 'left') === side && <Fragment key={index}>{renderItem(item, mobile)}</Fragment>,
    );

  return (
    <header className={classNames('oc-navbar', className)} data-hidden={hidden ? '' : undefined} {...props}>
      <nav aria-label={t('theme.NavBar.navAriaLabel', 'Main')}>
        {(items.length > 0 || secondaryMenu) && (
          <button
            type="button"
            className="oc-icon-button oc-menu-button"
            aria-label={t('theme.docs.sidebar.toggleSidebarButtonAriaLabel', 'Toggle navigation bar')}
            aria-expanded={menuOpen}
            onClick={() => setMenuOpen(true)}
          />
        )}
        {brand}
        <div className="oc-navbar-items">{renderSide('left', false)}</div>
        <div className="oc-navbar-items">{renderSide('right', false)}</div>
        {children}
      </nav>
      {menuOpen && (
        <MobileMenu
          header={brand}
          secondary={secondaryMenu}
          secondaryLabel={secondaryMenuLabel}
          onClose={() => setMenuOpen(false)}
        >
          {renderSide('left', true)}
          {renderSide('right', true)}
        </MobileMenu>
      )}
    </header>
  );
}
