import {
  EditorComponent,
  FloatingWrapper,
  Remirror,
  useActive,
  useCommands,
  useRemirror,
} from '@remirror/react';
import { BoldExtension, ItalicExtension } from 'remirror/extensions';

const extensions = () => [new BoldExtension({}), new ItalicExtension()];

const content = `
  <p>Select some of this text.</p>
  <p>A menu appears beside the selection and follows it.</p>
`;

function SelectionMenu() {
  const commands = useCommands();
  const active = useActive();

  return (
    <FloatingWrapper
      positioner="selection"
      placement="bottom-start"
      renderOutsideEditor
    >
      <div role="toolbar" aria-label="Selection">
        <button
          type="button"
          aria-pressed={active.bold()}
          onClick={() => commands.toggleBold()}
        >
          Bold
        </button>
        <button
          type="button"
          aria-pressed={active.italic()}
          onClick={() => commands.toggleItalic()}
        >
          Italic
        </button>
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
