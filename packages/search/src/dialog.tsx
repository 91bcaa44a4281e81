import { type ReactElement, type ReactNode, type RefObject, useLayoutEffect } from 'react';
import { createPortal } from 'react-dom';
import './dialog.css';

interface DialogProps {
  ref: RefObject<HTMLDialogElement | null>;
  label: string;
  onDismiss: () => void;
  children: ReactNode;
}

/** A native modal dialog, which keeps the focus inside and the page inert. It opens as it mounts. */
export function Dialog({ ref, label, onDismiss, children }: DialogProps): ReactElement {
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, [ref]);

  // Outside the button's parent, it inherits none of a navbar's styles.
  return createPortal(
    <dialog
      ref={ref}
      className="oc-search oc-search-dialog"
      aria-label={label}
      aria-modal="true"
      onCancel={(event) => {
        event.preventDefault();
        onDismiss();
      }}
      onMouseDown={(event) => {
        // The panel covers the dialog, so only a press on the backdrop has the dialog as its target.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onDismiss();
      }}
      onKeyDown={(event) => {
        const isToggle = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'k';
        if (!isToggle && event.key !== 'Escape') return;
        // What lies below the dialog must not close too.
        event.stopPropagation();
        if (event.nativeEvent.isComposing) return;
        event.preventDefault();
        onDismiss();
      }}
    >
      <div className="oc-search-panel">{children}</div>
    </dialog>,
    document.body,
  );
}
