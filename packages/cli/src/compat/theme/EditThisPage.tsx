import { translate } from '@octavo/manifest';
import type { ReactElement } from 'react';

export default function EditThisPage({ editUrl }: { editUrl: string }): ReactElement {
  return (
    <a className="oc-edit-link" href={editUrl} target="_blank" rel="noopener noreferrer">
      {translate('theme.common.editThisPage', 'Edit this page')}
    </a>
  );
}
