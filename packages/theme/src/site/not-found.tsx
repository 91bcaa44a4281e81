import { lazyPart, useSite } from '@octavo/layout';
import { translate } from '@octavo/manifest';
import type { ReactElement } from 'react';
import { Link } from '../shared/link.tsx';

const Suggestions = /* @__PURE__ */ lazyPart(() => import('../not-found/suggestions.tsx'));

export function NotFound(): ReactElement {
  return (
    <main className="oc-notice">
      <p className="oc-status-code">404</p>
      <h1>{translate('theme.NotFound.title', 'Page Not Found')}</h1>
      <p>
        {translate('theme.NotFound.p1', 'There is no page at this address.')}{' '}
        {translate('theme.NotFound.p2', 'It may have moved, or the link that led here may be wrong.')}
      </p>
      <Link className="oc-button" href={useSite().baseUrl}>
        {translate('octavo.notFound.home', 'Go to the home page')}
      </Link>
      <Suggestions />
    </main>
  );
}
