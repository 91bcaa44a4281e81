import type { App, Components, Slots } from '@octavo/layout';
import { Fragment, type ReactNode } from 'react';

/** The default exports of a site's `src/theme/MDXComponents` and `src/theme/Root`. */
export interface SiteTheme {
  MDXComponents?: Components;
  Root?: Slots['Root'];
}

export function withSiteTheme(app: App, { MDXComponents, Root: SiteRoot = Fragment }: SiteTheme): App {
  const AppRoot = app.slots.Root ?? Fragment;
  const Root = ({ children }: { children: ReactNode }) => (
    <AppRoot>
      <SiteRoot>{children}</SiteRoot>
    </AppRoot>
  );
  return { ...app, slots: { ...app.slots, Root }, components: { ...app.components, ...MDXComponents } };
}
