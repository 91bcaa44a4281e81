import { type App, type Location, useLocation } from '@octavo/layout';
import { Fragment, type ReactNode, useEffect, useRef } from 'react';

interface RouteChange {
  location: Location;
  previousLocation: Location | null;
}

interface Listeners {
  /** May return a function, which is called once the page is shown. */
  onRouteUpdate?: (change: RouteChange) => unknown;
  onRouteDidUpdate?: (change: RouteChange) => void;
}

/** Tells client modules of each address that the reader comes to, starting with the first. */
export function withClientModules(app: App, modules: (Listeners & { default?: Listeners })[]): App {
  const AppRoot = app.slots.Root ?? Fragment;
  const listeners = modules.map((module) => ({ ...module, ...module.default }));
  function Root({ children }: { children: ReactNode }) {
    const location = useLocation();
    const shown = useRef<Location | null>(null);
    useEffect(() => {
      const previousLocation = shown.current;
      if (
        previousLocation &&
        (['pathname', 'search', 'hash'] as const).every((part) => previousLocation[part] === location[part])
      )
        return;
      shown.current = location;
      const change = { location, previousLocation };
      const endings = previousLocation ? listeners.map((own) => own.onRouteUpdate?.(change)) : [];
      for (const end of endings) if (typeof end === 'function') end();
      for (const own of listeners) own.onRouteDidUpdate?.(change);
    }, [location]);
    return <AppRoot>{children}</AppRoot>;
  }
  return { ...app, slots: { ...app.slots, Root } };
}
