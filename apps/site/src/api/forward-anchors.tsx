import { useLocation, useNavigate, usePage } from '@octavo/layout';
import { useEffect } from 'react';

/**
 * Leads on from an API overview to the page that shows a symbol, when the address names it. The overview has each id
 * in its symbol's row, which is where a reader without JavaScript arrives.
 */
export function ForwardAnchors() {
  const { hash } = useLocation();
  const page = usePage();
  const navigate = useNavigate();

  useEffect(() => {
    const anchor = document.getElementById(hash.slice(1));
    const link = anchor?.closest('.api-index td')?.querySelector('a');
    if (!anchor || !link) return;
    const id = anchor.dataset.to ?? anchor.id;
    navigate(link.pathname + (id && `#${id}`), { replace: true });
  }, [hash, page, navigate]);

  return null;
}
