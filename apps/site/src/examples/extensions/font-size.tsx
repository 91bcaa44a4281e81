import {
  EditorComponent,
  Remirror,
  useActive,
  useEditorState,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import { FontSizeExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [
  new FontSizeExtension({
    unit: 'px',
    defaultSize: '16px',
    min: 10,
    max: 40,
  }),
];

const content =
  '<p>Select a word and make it <span style="font-size: 24px">larger</span> or smaller.</p>';

/** The helper overlooks a size that is chosen, but not yet typed in. */
function useFontSize(): number {
  const { selection, storedMarks } = useEditorState();
  const [[selected]] = useHelpers().getFontSizeForSelection();
  if (!selection.empty) return selected;

  const marks = storedMarks ?? selection.$from.marks();
  const mark = marks.find(({ type }) => type.name === 'fontSize');
  return mark ? Number.parseFloat(mark.attrs.size) : 16;
}

function Toolbar() {
  const size = useFontSize();
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Poster controls">
      <CommandButton
        disabled={size <= 10}
        command={(chain) => chain.setFontSize(size - 2)}
      >
        Smaller
      </CommandButton>
      <CommandButton
        disabled={size >= 40}
        command={(chain) => chain.setFontSize(size + 2)}
      >
        Larger
      </CommandButton>
      <CommandButton
        disabled={!active.fontSize()}
        command={(chain) => chain.toggleMark({ type: 'fontSize' })}
      >
        Reset
      </CommandButton>
      <output aria-label="Size">{size}px</output>
    </div>
  );
}

export default function FontSizeExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Poster">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
