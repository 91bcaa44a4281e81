import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import {
  BlockquoteExtension,
  BoldExtension,
  BulletListExtension,
  CodeExtension,
  HeadingExtension,
  ItalicExtension,
} from 'remirror/extensions';
import { WELCOME } from '../../home/welcome.ts';

const extensions = () => [
  new BlockquoteExtension(),
  new BoldExtension({}),
  new BulletListExtension({}),
  new CodeExtension(),
  new HeadingExtension({}),
  new ItalicExtension(),
];

function Toolbar() {
  const chain = useChainedCommands();
  const active = useActive();
  const buttons = [
    {
      label: 'Bold',
      pressed: active.bold(),
      toggle: () => chain.toggleBold(),
    },
    {
      label: 'Italic',
      pressed: active.italic(),
      toggle: () => chain.toggleItalic(),
    },
    {
      label: 'Heading',
      pressed: active.heading(),
      toggle: () => chain.toggleHeading({ level: 2 }),
    },
    {
      label: 'List',
      pressed: active.bulletList(),
      toggle: () => chain.toggleBulletList(),
    },
  ];

  return (
    <div role="toolbar" aria-label="Formatting">
      {buttons.map(({ label, pressed, toggle }) => (
        <button
          key={label}
          type="button"
          aria-pressed={pressed}
          onClick={() => toggle().focus().run()}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function Html() {
  const { getHTML } = useHelpers(true);
  return (
    <output aria-label="The document as HTML" aria-live="off">
      {getHTML()}
    </output>
  );
}

export default function HomeEditor() {
  const { manager, state } = useRemirror({
    extensions,
    content: WELCOME,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Try the editor">
      <Toolbar />
      <EditorComponent />
      <Html />
    </Remirror>
  );
}
