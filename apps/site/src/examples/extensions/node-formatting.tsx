import {
  EditorComponent,
  Remirror,
  useActive,
  useRemirror,
} from '@remirror/react';
import { NodeFormattingExtension } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const alignments = ['left', 'center', 'right'] as const;

const extensions = () => [new NodeFormattingExtension({})];

const content = `
  <p style="text-align: center">You are invited</p>
  <p>Align or indent the paragraph that holds the cursor.</p>
`;

function Toolbar() {
  const active = useActive();

  return (
    <div role="toolbar" aria-label="Invitation controls">
      {alignments.map((alignment) => (
        <CommandButton
          key={alignment}
          aria-pressed={active.paragraph({ nodeTextAlignment: alignment })}
          command={(chain) =>
            chain.setTextAlignment(
              active.paragraph({ nodeTextAlignment: alignment })
                ? 'none'
                : alignment,
            )
          }
        >
          {alignment}
        </CommandButton>
      ))}
      <CommandButton command={(chain) => chain.decreaseIndent()}>
        Outdent
      </CommandButton>
      <CommandButton command={(chain) => chain.increaseIndent()}>
        Indent
      </CommandButton>
    </div>
  );
}

export default function NodeFormattingExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Invitation">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
