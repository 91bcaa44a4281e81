import {
  EditorComponent,
  Remirror,
  useActive,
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
import { heading } from 'remirror/icons';
import { CommandButton } from '../../example-parts/command-button.tsx';
import {
  BlockButtons,
  MarkButtons,
} from '../../example-parts/format-buttons.tsx';
import {
  HistoryButtons,
  IconToolbar,
  withIcon,
} from '../../example-parts/icon-toolbar.tsx';
import {
  StrictMarksExtension,
  withoutRules,
} from '../../example-parts/strict-marks.ts';
import { StrictOrderedListExtension } from '../../example-parts/strict-numbers.ts';

const extensions = () => [
  new BlockquoteExtension(),
  new BulletListExtension({}),
  new StrictOrderedListExtension(),
  new HeadingExtension({}),
  new BoldExtension(withoutRules()),
  new ItalicExtension(withoutRules()),
  new StrictMarksExtension(),
  new CodeExtension(),
];

const content = `
  <h2>This is a real editor</h2>
  <p>Select a word and make it <strong>bold</strong>. Start a line with a dash and a space for a list.</p>
  <p>Your turn:</p>`;

function Toolbar() {
  const active = useActive();

  return (
    <IconToolbar label="Formatting">
      <MarkButtons />
      <hr />
      <CommandButton
        {...withIcon(heading, 'Heading', 'Mod+Shift+2')}
        aria-pressed={active.heading({ level: 2 })}
        command={(chain) => chain.toggleHeading({ level: 2 })}
      />
      <BlockButtons />
      <hr />
      <HistoryButtons />
    </IconToolbar>
  );
}

function Html() {
  const html = useHelpers(true).getHTML();
  // A line for each block. The split leaves the tags at the odd places.
  const pieces = html
    .replace(
      /(<\/(p|h\d|li|ul|ol|blockquote)>|<[uo]l>)(?=<(?!\/li))/g,
      '$1\n',
    )
    .split(/(<[^>]+>)/);

  return (
    <output aria-label="The document as HTML" aria-live="off">
      <code>
        {pieces.map((piece, index) =>
          index % 2 === 0 ? piece : <span key={index}>{piece}</span>,
        )}
      </code>
    </output>
  );
}

export default function HomeEditor() {
  const { manager, state } = useRemirror({
    extensions,
    content,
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
