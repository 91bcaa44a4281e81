// What only the pages of an API reference load. Their text is finished markup, which needs only the style sheet.
import { lazyPart } from '@octavo/layout';
import type { APIRequest } from '@octavo/manifest';
import { type ReactElement, useState } from 'react';
import { useTranslate } from '../shared/messages.tsx';
import '@octavo/theme/api.css';

const RequestDialog = lazyPart(() => import('./request-dialog.tsx'));

/** The button that opens a form for calling an operation. The form's code is loaded then. */
export function TryIt({ request }: { request: APIRequest }): ReactElement {
  const t = useTranslate();
  const [openings, setOpenings] = useState(0);
  return (
    <>
      <button type="button" className="oc-api-try" aria-haspopup="dialog" onClick={() => setOpenings(openings + 1)}>
        {t('octavo.api.tryIt', 'Try it')}
      </button>
      {openings > 0 && <RequestDialog request={request} openings={openings} />}
    </>
  );
}
