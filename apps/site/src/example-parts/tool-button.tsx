import { useEditorView } from '@remirror/react';
import type { ComponentProps } from 'react';

/** A button that leaves the focus in the editor, however it is pressed. */
export function ToolButton({ title, ...props }: ComponentProps<'button'>) {
  const view = useEditorView();

  // A disabled button hears no mousedown, so the span does that for it.
  return (
    <span
      role="none"
      title={title}
      onMouseDown={(event) => event.preventDefault()}
    >
      <button
        type="button"
        {...props}
        style={props.disabled ? { pointerEvents: 'none' } : undefined}
        onClick={(event) => {
          view.focus();
          props.onClick?.(event);
        }}
      />
    </span>
  );
}
