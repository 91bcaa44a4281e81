import type { ReactElement } from 'react';

export function Spinner(): ReactElement {
  return <span className="oc-spinner" role="status" aria-label="Loading" />;
}
