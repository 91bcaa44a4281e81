import { type ComponentType, type ReactElement, useEffect, useRef, useState } from 'react';
import { type BackCatcher, catchBack } from './back-button.ts';
import './shared/tokens.css';
import './button.css';
import { translator } from '@octavo/manifest';
import { Dialog } from './dialog.tsx';
import { lazy } from './lazy.ts';
import { TranslateContext } from './messages.ts';
import type { ModalProps } from './modal/modal.tsx';
import type { SearchProps } from './options.ts';

const loadModal = /* @__PURE__ */ lazy(() => import('./modal/modal.tsx'));

const NOTHING_TYPED = { query: '', entered: false };

function isTyping(event: KeyboardEvent) {
  const target = event.composedPath()[0];
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches('textarea,select,input:not([type=checkbox],[type=radio])'))
  );
}

/** The Search button. It opens the modal, as do Ctrl+K, Cmd+K and `/`. */
export function Search(props: SearchProps): ReactElement {
  // Search is open while this holds the element that had the focus before.
  const [opener, setOpener] = useState<Element | null>(null);
  const [Modal, setModal] = useState<ComponentType<ModalProps>>();
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const [failed, setFailed] = useState(false);
  const [modifier, setModifier] = useState('Ctrl');
  const button = useRef<HTMLButtonElement>(null);
  const dialog = useRef<HTMLDialogElement>(null);
  const back = useRef<BackCatcher>(undefined);

  function hide(focusOn: Element | null) {
    // The page cannot take the focus back while the dialog is open.
    dialog.current?.close();
    setOpener(null);
    if (focusOn instanceof HTMLElement) focusOn.focus({ preventScroll: true });
  }

  function dismiss() {
    back.current?.undo();
    setTyped(NOTHING_TYPED);
    hide(opener);
  }

  function leave() {
    setTyped(NOTHING_TYPED);
    hide(opener);
    return { replace: back.current?.stop() };
  }

  function open(from: Element | null) {
    setOpener(from);
    setFailed(false);
    back.current?.stop();
    back.current = catchBack(() => {
      back.current?.stop();
      setTyped(NOTHING_TYPED);
      hide(from);
    });
    // If this fails, so will the first query, which reports it.
    props.provider.prepare?.().catch(() => {});
    loadModal().then(
      (loaded) => setModal(() => loaded.default),
      () => {
        if (!dialog.current?.open) return;
        back.current?.undo();
        // What was typed is kept for the next try.
        hide(button.current);
        setFailed(true);
      },
    );
  }

  useEffect(() => () => void back.current?.stop(), []);
  useEffect(() => {
    if (/Mac|iP/.test(navigator.platform)) setModifier('⌘');
    function onKeyDown(event: KeyboardEvent) {
      const isShortcut = event.ctrlKey || event.metaKey ? /^k$/i.test(event.key) && !event.shiftKey : event.key === '/';
      // A page may have two buttons, and the other one's dialog may be open.
      if (isShortcut && !event.defaultPrevented && !isTyping(event) && !document.querySelector('.oc-search-dialog')) {
        event.preventDefault();
        open(document.activeElement);
      }
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const t = translator(props.messages);
  const name = t('theme.SearchBar.label', 'Search');
  return (
    <TranslateContext value={t}>
      <button
        ref={button}
        type="button"
        className="oc-search-button"
        aria-label={name}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K /"
        onClick={() => open(button.current)}
      >
        <span>{name}</span>
        <kbd aria-hidden data-keys={`${modifier} K`} />
      </button>
      {failed && (
        <span className="oc-search-failure" role="alert">
          {t('octavo.search.loadFailure', 'Unable to load search. Try again, or reload the page.')}
        </span>
      )}
      {opener && (
        <Dialog ref={dialog} label={name} onDismiss={dismiss}>
          {Modal ? (
            <Modal {...props} typed={typed} onDismiss={dismiss} onLeave={leave} />
          ) : (
            <input
              className="oc-search-stand-in"
              aria-label={name}
              placeholder={t('theme.SearchModal.placeholder', 'Search docs')}
              value={typed.query}
              onChange={(event) => setTyped({ query: event.target.value, entered: false })}
              onKeyDown={({ key, nativeEvent }) => {
                if (key === 'Enter' && !nativeEvent.isComposing) setTyped({ ...typed, entered: true });
              }}
            />
          )}
        </Dialog>
      )}
    </TranslateContext>
  );
}
