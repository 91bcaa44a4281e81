import {
  EditorComponent,
  FloatingWrapper,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { BoldExtension, ItalicExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const extensions = () => [new BoldExtension({}), new ItalicExtension()];

const content = `
  <p>Select some of this text.</p>
  <p>A menu appears beside the selection and follows it.</p>
`;

function SelectionMenu() {
  const active = useActive();

  return (
    <FloatingWrapper
      positioner="selection"
      placement="bottom-start"
      renderOutsideEditor
    >
      <div role="toolbar" aria-label="Selection">
        <CommandButton
          aria-pressed={active.bold()}
          command={(chain) => chain.toggleBold()}
        >
          Bold
        </CommandButton>
        <CommandButton
          aria-pressed={active.italic()}
          command={(chain) => chain.toggleItalic()}
        >
          Italic
        </CommandButton>
      </div>
    </FloatingWrapper>
  );
}

export default function PositionerExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Text with a floating menu"
    >
      <EditorComponent />
      <SelectionMenu />
    </Remirror>
  );
}
