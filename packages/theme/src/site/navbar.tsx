import { useColorMode, useHydrated, usePage, useSite, useSlots } from '@octavo/layout';
import type { ReactElement } from 'react';
import { Navbar } from '../navbar/navbar.tsx';
import { NamedItem } from './navbar-item.tsx';
import { hasSideMenu, SideMenu } from './side-menu.tsx';

function ModeSwitch() {
  const { ColorModeToggle } = useSlots();
  const { colorMode, setColorMode } = useColorMode();
  const hydrated = useHydrated();
  return (
    <ColorModeToggle
      mode={hydrated ? colorMode : undefined}
      onToggle={() => setColorMode(colorMode === 'dark' ? 'light' : 'dark')}
    />
  );
}

export function SiteNavbar(): ReactElement {
  const { Logo, Search } = useSlots();
  const { navbar, baseUrl, colorMode, search, title } = useSite();
  const page = usePage();
  const placesSearch = navbar.items.some((item) => item.type === 'search');
  return (
    <Navbar
      brand={
        <Logo
          title={navbar.title ?? (navbar.logo ? undefined : title)}
          logo={navbar.logo}
          href={navbar.logo?.href ?? baseUrl}
        />
      }
      items={navbar.items}
      renderItem={(item, mobile) => <NamedItem item={item} mobile={mobile} />}
      secondaryMenu={hasSideMenu(page) && <SideMenu />}
      hideOnScroll={navbar.hideOnScroll}
    >
      {search && Search && !placesSearch && <NamedItem item={{ type: 'search', position: 'right' }} mobile={false} />}
      {!colorMode.disableSwitch && <ModeSwitch />}
    </Navbar>
  );
}
