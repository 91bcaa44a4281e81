import type { AppPage, Page, RedirectPage } from '@octavo/manifest';
import type { ComponentType } from 'react';
import type { Slots } from './slots.ts';

/** What stands at an address that has no page. */
export interface NotFoundPage extends Omit<AppPage, 'kind'> {
  kind: 'notFound';
}

/** A page that a reader can be on. */
export type ShownPage = Exclude<Page, RedirectPage> | NotFoundPage;

/** An address on the site. Like every path in the manifest, `pathname` has the base URL and is not percent-encoded. */
export interface Location {
  pathname: string;
  search: string;
  hash: string;
}

export interface RouteChange {
  location: Location;
  /** Absent for the first page of a visit. */
  previous?: Location;
  page: ShownPage;
}

/** Components for page bodies, by name. A lower-case name replaces that HTML tag. */
export type Components = Record<string, ComponentType<never>>;

export interface App {
  slots: Slots;
  components?: Components;
  /** Routes that the app owns, by their path below the base URL. Each module default-exports a component. */
  pages?: Record<string, () => Promise<{ default: ComponentType }>>;
  /** Called in the browser for the first page and after each change of address, once the head is up to date. */
  onRouteChange?: (change: RouteChange) => void;
}

/** Checks the type of an app. An app module default-exports the result. */
export function defineApp(app: App): App {
  return app;
}
