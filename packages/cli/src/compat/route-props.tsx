import { useLocation } from '@octavo/layout';
import type { ComponentType } from 'react';
import { useHistory } from './docusaurus/router.ts';
import useDocusaurusContext from './docusaurus/useDocusaurusContext.ts';

/** Gives a React page the props that Docusaurus does. A module without a page is left for the frame to explain. */
export function withRouteProps({ default: Page }: { default?: ComponentType<object> }): ComponentType | undefined {
  function WithProps() {
    const location = useLocation();
    const route = { path: location.pathname, exact: true };
    const match = { path: location.pathname, url: location.pathname, isExact: true, params: {} };
    const props = { config: useDocusaurusContext().siteConfig, history: useHistory(), location, route, match };
    return Page && <Page {...props} />;
  }
  return Page && WithProps;
}
