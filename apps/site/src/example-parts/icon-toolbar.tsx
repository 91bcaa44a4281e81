import { useCommands, useEditorState, useHelpers } from '@remirror/react';
import {
  type KeyboardEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
} from 'react';
import { environment } from 'remirror';
import {
  arrowGoBackFill,
  arrowGoForwardFill,
  type IconTree,
} from 'remirror/icons';
import { ToolButton } from './tool-button.tsx';

/** The props of a button that shows an icon, and names itself in a tooltip. */
export function withIcon(icon: IconTree[], label: string, shortcut?: string) {
  const keys = (mod: string) => shortcut?.replace('Mod', mod);

  return {
    'aria-label': label,
    'aria-keyshortcuts': keys(environment.isMac ? 'Meta' : 'Control'),
    title: shortcut
      ? `${label} (${keys(environment.isMac ? '⌘' : 'Ctrl')})`
      : label,
    children: (
      <svg
        aria-hidden="true"
        viewBox="0 0 24 24"
        width={18}
        height={18}
        fill="currentColor"
      >
        {icon.map(({ attr }) => (
          <path key={attr.d} {...attr} />
        ))}
      </svg>
    ),
  };
}

/** One stop for Tab. The arrow keys move among its controls. */
export function IconToolbar({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}) {
  const ref = useRef<HTMLDivElement>(null);
  const controls = () => [
    ...(ref.current?.querySelectorAll<HTMLElement>(
      ':is(button, select):enabled',
    ) ?? []),
  ];

  // Which controls are enabled changes with the editor's state.
  useEditorState();
  useLayoutEffect(() => {
    for (const [index, control] of controls().entries())
      control.tabIndex = index === 0 ? 0 : -1;
  });

  function move(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const all = controls();
    all
      .at((all.indexOf(event.target as HTMLElement) + step) % all.length)
      ?.focus();
  }

  return (
    <div ref={ref} role="toolbar" aria-label={label} onKeyDown={move}>
      {children}
    </div>
  );
}

export function HistoryButtons() {
  // These two cannot be part of a chain.
  const { undo, redo } = useCommands();
  const { undoDepth, redoDepth } = useHelpers(true);

  return (
    <>
      <ToolButton
        {...withIcon(arrowGoBackFill, 'Undo', 'Mod+Z')}
        disabled={undoDepth() === 0}
        onClick={() => undo()}
      />
      <ToolButton
        {...withIcon(arrowGoForwardFill, 'Redo', 'Mod+Shift+Z')}
        disabled={redoDepth() === 0}
        onClick={() => redo()}
      />
    </>
  );
}
