import {
  matchesPath,
  PerPage,
  type ShownPage,
  useDocsVersions,
  useHydrated,
  useList,
  useLocation,
  usePage,
  useSite,
  useSlots,
} from '@octavo/layout';
import type * as manifest from '@octavo/manifest';
import { hrefOf, MAY_HAVE_LOCALES, ownLocale, translate } from '@octavo/manifest';
import { Component, type ReactElement, type ReactNode } from 'react';
import { type NavbarEntry, NavbarItem } from '../navbar/navbar-item.tsx';
import { classNames } from '../shared/class-names.ts';
import { LocaleLinks } from './locale-links.tsx';
import type { SiteNavbarItemProps } from './slots.ts';
import { noteVersionSwitch } from './version-switch.tsx';

const describe = (item: manifest.NavbarItem) =>
  `Check this item of navbar.items in octavo.yaml:\n${JSON.stringify(item, null, 2)}`;

function ItemSlot(props: SiteNavbarItemProps) {
  const slots = useSlots();
  return <slots.NavbarItem {...props} />;
}

/** Renders an item through its slot. If that throws, the error says which item it was. */
export class NamedItem extends Component<SiteNavbarItemProps, { failure?: ErrorOptions }> {
  override state: { failure?: ErrorOptions } = {};

  static getDerivedStateFromError(cause: unknown): { failure: ErrorOptions } {
    return { failure: { cause } };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure) throw new Error(`A navbar item failed to render. ${describe(this.props.item)}`, failure);
    return <ItemSlot {...this.props} />;
  }
}

function toEntry({ label, html, href, className, props }: manifest.NavbarItem): NavbarEntry {
  // Any other key of the configuration is not meant for the DOM.
  const attributes = Object.entries(props ?? {}).filter(([name]) =>
    /^(aria-|data-|(target|rel|title|id|download|style)$)/.test(name),
  );
  return { label, html, href, className, attributes: Object.fromEntries(attributes) };
}

export function isActive(item: manifest.NavbarItem, page: ShownPage, baseUrl: string): boolean {
  if (item.activeBaseRegex) return new RegExp(item.activeBaseRegex, 'i').test(page.path);
  if (item.activeBasePath) return page.path.startsWith(item.activeBasePath);
  if (item.items?.some((child) => isActive(child, page, baseUrl))) return true;
  if (item.targets) {
    const target =
      'collection' in page && page.collection === (item.collection ?? page.collection) && item.targets[page.version];
    return Boolean(
      target && (target.href === hrefOf(page.path) || (target.sidebar && target.sidebar === page.sidebar?.name)),
    );
  }
  const path = item.href?.replace(/[?#].*/, '');
  // Every page lies below the home page.
  return Boolean(path?.startsWith('/') && matchesPath(hrefOf(page.path), path, matchesPath(baseUrl, path, true)));
}

const renderItems = (items: manifest.NavbarItem[] | undefined, mobile: boolean) =>
  items?.map((item, index) => <NamedItem key={index} item={item} mobile={mobile} />);

function LinkItem({ item, mobile }: SiteNavbarItemProps) {
  const active = isActive(item, usePage(), useSite().baseUrl);
  return (
    <NavbarItem item={{ ...toEntry(item), active }} mobile={mobile}>
      {renderItems(item.items, mobile)}
    </NavbarItem>
  );
}

function DocItem({ item, mobile }: SiteNavbarItemProps) {
  const { active, preferred, latest, collection } = useDocsVersions(item.collection);
  const target = [active, preferred, latest, ...collection.versions]
    .map((version) => version && item.targets?.[version.name])
    .find(Boolean);
  // The compiler reports an unknown id, so an item with no target leads to a draft.
  return (
    target && <LinkItem item={{ ...item, label: item.label ?? target.label, href: target.href }} mobile={mobile} />
  );
}

function VersionItem({ item, mobile }: SiteNavbarItemProps) {
  const { current } = useDocsVersions(item.collection);
  return <LinkItem item={{ label: current.label, href: current.mainPath, ...item }} mobile={mobile} />;
}

const PRERENDERED_VERSIONS = 10;

function VersionDropdown({ item, mobile }: SiteNavbarItemProps) {
  const { collection, active, latest, current, prefer } = useDocsVersions(item.collection);
  const page = usePage();
  const { search, hash } = useLocation();
  const place = active && 'collection' in page ? page : undefined;
  const list = useList(place?.alternatesFile);
  // With many versions, each page holds the newest, and gets the others in the browser.
  const hasAll = useHydrated() && (!place?.alternatesFile || list);
  const versions = collection.versions.filter(
    (version, index) => hasAll || index < PRERENDERED_VERSIONS || version === active || version === latest,
  );
  const alternates = (list ?? place)?.alternates;
  const hrefIn = (version: manifest.Version) => {
    const samePage = version === active ? hrefOf(page.path) : alternates?.[version.name];
    return samePage ? samePage + search + hash : version.mainPath;
  };

  if (collection.versions.length === 1 && !item.items?.length && !item.itemsBefore?.length) {
    return <NavbarItem item={{ ...toEntry(item), label: current.label, href: hrefIn(current) }} />;
  }
  return (
    <NavbarItem
      item={{
        ...toEntry(item),
        href: undefined,
        label: mobile
          ? translate('theme.navbar.mobileVersionsDropdown.label', 'Versions')
          : (item.label ?? current.label),
      }}
      mobile={mobile}
    >
      {renderItems(item.itemsBefore, mobile)}
      {versions.map((version) => (
        <NavbarItem
          key={version.name}
          item={{
            label: version.label,
            href: hrefIn(version),
            active: version === active,
            attributes: {
              onClick: () => {
                prefer(version.name);
                if (active) noteVersionSwitch(page, version, alternates);
              },
            },
          }}
        />
      ))}
      {renderItems(item.items, mobile)}
    </NavbarItem>
  );
}

function LocaleDropdown({ item, mobile }: SiteNavbarItemProps) {
  const { label } = ownLocale(useSite());
  const queryString = item.props?.queryString;
  return (
    <NavbarItem
      className="oc-locale-dropdown"
      item={{
        ...toEntry(item),
        href: undefined,
        label: mobile ? translate('theme.navbar.mobileLanguageDropdown.label', 'Languages') : (item.label ?? label),
      }}
      mobile={mobile}
    >
      {renderItems(item.itemsBefore, mobile)}
      <LocaleLinks queryString={typeof queryString === 'string' ? queryString : undefined} />
      {renderItems(item.items, mobile)}
    </NavbarItem>
  );
}

export function SiteNavbarItem(props: SiteNavbarItemProps): ReactElement | null {
  const slots = useSlots();
  const { search, locales } = useSite();
  const { item, mobile } = props;
  switch (item.type) {
    case 'link':
    case 'dropdown':
    case 'html':
      return <LinkItem {...props} />;
    case 'doc':
    case 'docSidebar':
      return <DocItem {...props} />;
    case 'docsVersion':
      return (
        <PerPage>
          <VersionItem {...props} />
        </PerPage>
      );
    case 'docsVersionDropdown':
      return (
        <PerPage>
          <VersionDropdown {...props} />
        </PerPage>
      );
    case 'localeDropdown':
      return MAY_HAVE_LOCALES && locales.length > 1 ? <LocaleDropdown {...props} /> : null;
    case 'search':
      if (mobile || !search || !slots.Search) return null;
      return (
        <div className={classNames('oc-navbar-search', item.className)}>
          <slots.Search />
        </div>
      );
  }
  const Custom = item.type.startsWith('custom-') && slots[item.type as `custom-${string}`];
  if (Custom) return <Custom {...props} />;
  throw new Error(
    `Unknown navbar item type "${item.type}". A type of your own starts with "custom-", and needs a slot of that name in defineApp(). ${describe(item)}`,
  );
}
