import { lazyPart, useSite } from '@octavo/layout';
import type { ReactElement } from 'react';
import { Link } from '../shared/link.tsx';

const Suggestions = /* @__PURE__ */ lazyPart(() => import('../not-found/suggestions.tsx'));

export function NotFound(): ReactElement {
  return (
    <main className="oc-notice">
      <p className="oc-status-code">404</p>
      <h1>Page Not Found</h1>
      <p>There is no page at this address. It may have moved, or the link that led here may be wrong.</p>
      <Link className="oc-button" href={useSite().baseUrl}>
        Go to the home page
      </Link>
      <Suggestions />
    </main>
  );
}
