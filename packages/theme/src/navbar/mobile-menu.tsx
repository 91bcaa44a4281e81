import {
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';

const MOBILE = '(max-width: 996px)';

interface MobileMenuProps {
  header: ReactNode;
  secondary: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** The sliding menu. It is mounted only while open, so that no page's HTML holds its links twice. */
export function MobileMenu({ header, secondary, onClose, children }: MobileMenuProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const primary = useRef<HTMLElement>(null);
  // The panels wait until the dialog is shown, since a sidebar measures itself as it mounts.
  const [panel, setPanel] = useState<'first' | 'primary'>();
  const showsSecondary = panel === 'first' && Boolean(secondary);

  useLayoutEffect(() => {
    if (!ref.current?.open) ref.current?.showModal();
    setPanel('first');
  }, []);

  useEffect(() => {
    if (panel === 'primary') primary.current?.querySelector<HTMLElement>('a, button')?.focus();
  }, [panel]);

  useEffect(() => {
    const listening = new AbortController();
    const close = () => ref.current?.close();
    const width = matchMedia(MOBILE);
    width.addEventListener('change', () => width.matches || close(), { signal: listening.signal });
    addEventListener('popstate', close, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function closeOnLinkOrBackdrop({ target, currentTarget }: MouseEvent<HTMLDialogElement>) {
    if (target === currentTarget || (target as Element).closest('a[href], .oc-close')) currentTarget.close();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a modal dialog closes on Escape by itself.
    <dialog
      ref={ref}
      className="oc-menu"
      aria-label="Navigation menu"
      onClose={onClose}
      onClick={closeOnLinkOrBackdrop}
    >
      <div className="oc-menu-header">
        <button type="button" className="oc-icon-button oc-close" aria-label="Close navigation bar" />
        {header}
      </div>
      {panel && (
        <div className="oc-menu-panels" data-secondary={showsSecondary ? '' : undefined}>
          <nav ref={primary} className="oc-menu-primary" aria-label="Main menu" inert={showsSecondary}>
            {children}
          </nav>
          <div className="oc-menu-secondary" inert={!showsSecondary}>
            <button type="button" className="oc-menu-back" onClick={() => setPanel('primary')}>
              Back to main menu
            </button>
            {secondary}
          </div>
        </div>
      )}
    </dialog>
  );
}
