import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { classNames } from '../shared/class-names.ts';
import { Collapsible } from '../shared/collapsible.tsx';
import { type RootProps, useSharedRef } from '../shared/props.ts';

interface DropdownProps extends RootProps<'div'> {
  label: ReactNode;
  /** The dropdown's own link, which stands before the button. */
  link?: ReactNode;
  /** Names a button that has no label. */
  name?: string;
  active?: boolean;
  mobile?: boolean;
  buttonClassName?: string;
  children: ReactNode;
}

/** In the bar it floats, and opens on hover too. In the mobile menu it slides open in place. */
export function Dropdown({
  label,
  link,
  name,
  active,
  mobile,
  className,
  buttonClassName,
  children,
  ref: outerRef,
  onKeyDown,
  onPointerEnter,
  onPointerLeave,
  ...props
}: DropdownProps): ReactElement {
  const ref = useSharedRef(outerRef);
  const button = useRef<HTMLButtonElement>(null);
  // A click keeps open what a hover opened, so that it does not shut under a reader who does both.
  const [openedBy, setOpenedBy] = useState<'hover' | 'click' | false>(mobile && active ? 'click' : false);
  const open = openedBy !== false;

  useEffect(() => {
    if (!open || mobile) return;
    const listening = new AbortController();
    const { signal } = listening;
    const closeFromOutside = ({ target }: Event) => ref.current?.contains(target as Node) || setOpenedBy(false);
    const closeOnEscape = ({ key }: globalThis.KeyboardEvent) => {
      if (key !== 'Escape') return;
      if (ref.current?.contains(document.activeElement)) button.current?.focus();
      setOpenedBy(false);
    };
    addEventListener('pointerdown', closeFromOutside, { signal });
    addEventListener('focusin', closeFromOutside, { signal });
    addEventListener('keydown', closeOnEscape, { signal });
    return () => listening.abort();
  }, [open, mobile]);

  function moveFocus(event: KeyboardEvent<HTMLDivElement>) {
    onKeyDown?.(event);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.defaultPrevented) return;
    event.preventDefault();
    flushSync(() => setOpenedBy('click'));
    const links = Array.from(ref.current?.querySelectorAll<HTMLElement>('.oc-dropdown-menu a') ?? []);
    const at = links.indexOf(event.target as HTMLElement);
    links.at(at < 0 ? Math.min(step, 0) : (at + step) % links.length)?.focus();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: these are shortcuts for the button inside.
    <div
      ref={ref}
      className={classNames('oc-dropdown', className)}
      onKeyDown={moveFocus}
      onPointerEnter={(event) => {
        onPointerEnter?.(event);
        if (event.pointerType === 'mouse' && !mobile && !open) setOpenedBy('hover');
      }}
      onPointerLeave={(event) => {
        onPointerLeave?.(event);
        if (openedBy === 'hover') setOpenedBy(false);
      }}
      {...props}
    >
      {link}
      <button
        ref={button}
        type="button"
        className={buttonClassName}
        aria-label={name}
        aria-expanded={open}
        data-active={active ? '' : undefined}
        onClick={() => setOpenedBy(openedBy === 'click' ? false : 'click')}
      >
        {label}
      </button>
      <Collapsible className="oc-dropdown-menu" open={open} onClick={() => mobile || setOpenedBy(false)}>
        {children}
      </Collapsible>
    </div>
  );
}
