import { type ComponentType, type ReactElement, useEffect, useRef, useState } from 'react';
import './button.css';
import { lazy } from './lazy.ts';
import type { ModalProps } from './modal/modal.tsx';
import type { SearchProps } from './options.ts';

const loadModal = /* @__PURE__ */ lazy(() => import('./modal/modal.tsx'));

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
  const [typed, setTyped] = useState('');
  const [failed, setFailed] = useState(false);
  const [modifier, setModifier] = useState('Ctrl');
  const button = useRef<HTMLButtonElement>(null);

  function close() {
    setOpener(null);
    setTyped('');
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }

  function open(from: Element | null) {
    setOpener(from);
    setFailed(false);
    // If this fails, so will the first query, which reports it.
    props.provider.prepare?.().catch(() => {});
    loadModal().then(
      (loaded) => setModal(() => loaded),
      () => {
        setOpener(null);
        setFailed(true);
        button.current?.focus();
      },
    );
  }

  useEffect(() => {
    if (/Mac|iP/.test(navigator.platform)) setModifier('⌘');
    function onKeyDown(event: KeyboardEvent) {
      const isShortcut = event.ctrlKey || event.metaKey ? /^k$/i.test(event.key) && !event.shiftKey : event.key === '/';
      if (isShortcut && !opener && !event.defaultPrevented && !isTyping(event)) {
        event.preventDefault();
        open(document.activeElement);
      }
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <>
      <button
        ref={button}
        type="button"
        className="oc-search-button"
        aria-label="Search"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K /"
        onClick={() => open(button.current)}
      >
        <span>Search</span>
        <kbd aria-hidden data-keys={`${modifier} K`} />
      </button>
      {failed && (
        <span className="oc-search-failure" role="alert">
          Unable to load search. Try again, or reload the page.
        </span>
      )}
      {opener &&
        (Modal ? (
          <Modal {...props} initialQuery={typed} onClose={close} />
        ) : (
          // A real field keeps whatever is typed or pasted while the modal loads, and raises a phone's keyboard.
          <input
            className="oc-search-stand-in"
            aria-label="Search"
            // biome-ignore lint/a11y/noAutofocus: the reader has just asked to type.
            autoFocus
            onChange={(event) => setTyped(event.target.value)}
            onKeyDown={(event) => event.key === 'Escape' && close()}
          />
        ))}
    </>
  );
}
