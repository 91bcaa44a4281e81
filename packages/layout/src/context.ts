import type { Site } from '@octavo/manifest';
import {
  type Context,
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useSyncExternalStore,
} from 'react';
import type { App, Components, Location, ShownPage } from './app.ts';
import type { HeadEntries } from './head/tags.ts';
import type { Slots } from './slots.ts';
import type { View } from './view.ts';

/** Goes to any address. An address that is no page of the site is left to the browser. */
export type Navigate = (to: string, options?: { replace?: boolean }) => void;

/**
 * Gives the children for a list of parts. One that has a subject is rendered once for all pages with that subject, outside
 * the page's tree, so it may depend on nothing else, and on no context.
 */
export type ShareMarkup = <Part>(
  parts: readonly Part[],
  subjectOf: (part: Part) => object | undefined,
  render: (part: Part) => ReactElement,
) => ReactNode[];

/** What stays the same from page to page. */
export interface Runtime {
  app: App;
  site: Site;
  head: HeadEntries;
  navigate: Navigate;
  /** Loads again what the current view lacks. */
  retry: () => void;
  /** Absent in a browser. */
  share?: ShareMarkup;
}

export const RuntimeContext: Context<Runtime | undefined> = /* @__PURE__ */ createContext<Runtime | undefined>(
  undefined,
);
export const ViewContext: Context<View | undefined> = /* @__PURE__ */ createContext<View | undefined>(undefined);
export const LocationContext: Context<Location | undefined> = /* @__PURE__ */ createContext<Location | undefined>(
  undefined,
);

function useProvided<T>(context: Context<T | undefined>): T {
  const value = useContext(context);
  if (!value)
    throw new Error('This component needs an Octavo app around it. Render it in a page or in a slot of defineApp().');
  return value;
}

export const useRuntime = (): Runtime => useProvided(RuntimeContext);
export const useView = (): View => useProvided(ViewContext);

export const useSite = (): Site => useRuntime().site;
export const usePage = (): ShownPage => useView().page;
export const useNavigate = (): Navigate => useRuntime().navigate;
export const useShareMarkup = (): ShareMarkup | undefined => useRuntime().share;

/** The address of the shown page. Its query and hash are empty until hydration, as they were at build time. */
export const useLocation = (): Location => useProvided(LocationContext);

/** The app's parts, to be rendered as `const { Navbar } = useSlots()`. */
export const useSlots = (): Slots => useRuntime().app.slots;

const NO_COMPONENTS: Components = {};

export const useComponents = (): Components => useRuntime().app.components ?? NO_COMPONENTS;

const subscribeToNothing = () => () => {};

/** False at build time and while the prerendered page hydrates; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}
