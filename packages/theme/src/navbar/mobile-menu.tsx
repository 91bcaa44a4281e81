import {
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useTranslate } from '../shared/messages.tsx';

const MOBILE = '(max-width: 996px)';

interface MobileMenuProps {
  header: ReactNode;
  secondary: ReactNode;
  secondaryLabel?: string;
  onClose: () => void;
  children: ReactNode;
}

/** The sliding menu. It is mounted only while open, so that no page's HTML holds its links twice. */
export function MobileMenu({ header, secondary, secondaryLabel, onClose, children }: MobileMenuProps): ReactElement {
  const t = useTranslate();
  const ref = useRef<HTMLDialogElement>(null);
  // The panels wait until the dialog is shown, since a sidebar measures itself as it mounts.
  const [panel, setPanel] = useState<'initial' | 'primary' | 'secondary'>();
  const showsSecondary = panel !== 'primary' && Boolean(secondary);

  useLayoutEffect(() => {
    if (!ref.current?.open) ref.current?.showModal();
    setPanel('initial');
  }, []);

  useEffect(() => {
    if (panel === 'primary' || panel === 'secondary')
      ref.current?.querySelector<HTMLElement>(`.oc-menu-${panel} :is(a, button):not(.oc-menu-forward)`)?.focus();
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

  // A code.json from Docusaurus has an arrow in this one, where the theme draws its own.
  const back = t('theme.navbar.mobileSidebarSecondaryMenu.backButtonLabel', 'Back to main menu');
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a modal dialog closes on Escape by itself.
    <dialog
      ref={ref}
      className="oc-menu"
      aria-label={t('octavo.navbar.menu', 'Navigation menu')}
      onClose={onClose}
      onClick={closeOnLinkOrBackdrop}
    >
      <div className="oc-menu-header">
        <button
          type="button"
          className="oc-icon-button oc-close"
          aria-label={t('theme.docs.sidebar.closeSidebarButtonAriaLabel', 'Close navigation bar')}
        />
        {header}
      </div>
      {panel && (
        <div className="oc-menu-panels" data-secondary={showsSecondary ? '' : undefined}>
          <nav className="oc-menu-primary" aria-label={t('octavo.navbar.mainMenu', 'Main menu')} inert={showsSecondary}>
            {secondary && (
              <button type="button" className="oc-menu-forward" onClick={() => setPanel('secondary')}>
                {secondaryLabel ?? t('octavo.navbar.backToSidebar', 'Back to the sidebar')}
              </button>
            )}
            {children}
          </nav>
          <div className="oc-menu-secondary" inert={!showsSecondary}>
            <button type="button" className="oc-menu-back" onClick={() => setPanel('primary')}>
              {back.replace(/^[←→]\s*|\s*[←→]$/g, '')}
            </button>
            {secondary}
          </div>
        </div>
      )}
    </dialog>
  );
}
