import { type ShownPage, useColorMode, useHydrated, usePage, useSite, useSlots } from '@octavo/layout';
import type { Site } from '@octavo/manifest';
import { translate } from '@octavo/manifest';
import type { ReactElement } from 'react';
import { Navbar } from '../navbar/navbar.tsx';
import { NamedItem } from './navbar-item.tsx';
import { hasSideMenu, SideMenu } from './side-menu.tsx';

function ModeSwitch() {
  const { ColorModeToggle } = useSlots();
  const { colorMode, choice, setColorMode } = useColorMode();
  const { respectPrefersColorScheme } = useSite().colorMode;
  const hydrated = useHydrated();
  // From the system's mode to the other, so that a first press always shows; then to the same one by choice, and back.
  function toggle() {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    setColorMode(respectPrefersColorScheme && choice === system ? null : colorMode === 'dark' ? 'light' : 'dark');
  }
  return <ColorModeToggle mode={hydrated ? colorMode : undefined} followsSystem={!choice} onToggle={toggle} />;
}

/** Where the home page is the first doc of the latest version, each version has a home of its own. */
function homeOf({ baseUrl, collections }: Site, page: ShownPage) {
  const { versions = [] } = collections.find(({ id }) => 'collection' in page && page.collection === id) ?? {};
  const active = versions.find(({ name }) => 'version' in page && page.version === name);
  return active && versions.some(({ mainPath }) => mainPath === baseUrl) ? active.mainPath : baseUrl;
}

export function SiteNavbar(): ReactElement {
  const { Logo, Search } = useSlots();
  const site = useSite();
  const { navbar, colorMode, search, title } = site;
  const page = usePage();
  const placesSearch = navbar.items.some((item) => item.type === 'search');
  return (
    <Navbar
      brand={
        <Logo
          title={navbar.title ?? (navbar.logo ? undefined : title)}
          logo={navbar.logo}
          href={navbar.logo?.href ?? homeOf(site, page)}
        />
      }
      items={navbar.items}
      renderItem={(item, mobile) => <NamedItem item={item} mobile={mobile} />}
      secondaryMenu={hasSideMenu(page) && <SideMenu />}
      secondaryMenuLabel={
        'recent' in page ? translate('octavo.navbar.backToPosts', 'Back to the list of posts') : undefined
      }
      hideOnScroll={navbar.hideOnScroll}
      data-style={navbar.style}
    >
      {search && Search && !placesSearch && <NamedItem item={{ type: 'search', position: 'right' }} mobile={false} />}
      {!colorMode.disableSwitch && <ModeSwitch />}
    </Navbar>
  );
}
