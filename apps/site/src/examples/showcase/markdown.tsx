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
  CodeBlockExtension,
  CodeExtension,
  HardBreakExtension,
  HeadingExtension,
  ItalicExtension,
  LinkExtension,
  MarkdownExtension,
  OrderedListExtension,
} from 'remirror/extensions';

// Only what Markdown can express, so that nothing is lost on saving.
const extensions = () => [
  new BlockquoteExtension(),
  new BoldExtension({}),
  new BulletListExtension({}),
  new CodeBlockExtension({}),
  new CodeExtension(),
  new HardBreakExtension(),
  new HeadingExtension({}),
  new ItalicExtension(),
  new LinkExtension({ autoLink: true }),
  new OrderedListExtension(),
  new MarkdownExtension({}),
];

const content = `## Sourdough

Feed the starter **twelve hours** ahead.

- 500 g flour
- 350 g water`;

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
      label: 'Code',
      pressed: active.code(),
      toggle: () => chain.toggleCode(),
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
    {
      label: 'Quote',
      pressed: active.blockquote(),
      toggle: () => chain.toggleBlockquote(),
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

function Source() {
  // `true` renders this component again on each update of the editor.
  const { getMarkdown } = useHelpers(true);
  return (
    <output aria-label="Markdown" aria-live="off">
      {getMarkdown()}
    </output>
  );
}

export default function MarkdownEditor() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'markdown',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Recipe">
      <Toolbar />
      <EditorComponent />
      <Source />
    </Remirror>
  );
}
