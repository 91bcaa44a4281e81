import {
  EditorComponent,
  Remirror,
  useHelpers,
  useRemirror,
  useRemirrorContext,
} from '@remirror/react';
import { useCallback, useState } from 'react';
import {
  BlockquoteExtension,
  BoldExtension,
  BulletListExtension,
  CodeExtension,
  HardBreakExtension,
  HeadingExtension,
  HorizontalRuleExtension,
  ItalicExtension,
  MarkdownExtension,
  TrailingNodeExtension,
} from 'remirror/extensions';
import { BlockType } from '../../example-parts/block-type.tsx';
import { TidyCodeBlockExtension } from '../../example-parts/code-blocks.ts';
import {
  htmlToMarkdown,
  markdownToHtml,
} from '../../example-parts/commonmark.ts';
import {
  BlockButtons,
  MarkButtons,
} from '../../example-parts/format-buttons.tsx';
import {
  HistoryButtons,
  IconToolbar,
} from '../../example-parts/icon-toolbar.tsx';
import {
  LinkButton,
  LinkDetails,
  LinkForm,
} from '../../example-parts/link-controls.tsx';
import {
  StrictMarksExtension,
  withoutRules,
} from '../../example-parts/strict-marks.ts';
import { StrictOrderedListExtension } from '../../example-parts/strict-numbers.ts';
import { webLinks } from '../../example-parts/web-links.ts';

// Only what Markdown can express, so that nothing is lost on saving.
const extensions = () => [
  new BlockquoteExtension(),
  new BulletListExtension({}),
  new StrictOrderedListExtension(),
  new HeadingExtension({}),
  new TidyCodeBlockExtension({ defaultLanguage: 'plain' }),
  new HorizontalRuleExtension({}),
  new HardBreakExtension(),
  webLinks(),
  new BoldExtension(withoutRules()),
  new ItalicExtension(withoutRules()),
  new StrictMarksExtension(),
  new CodeExtension(),
  // Enter cannot leave a code block, so a paragraph follows one at the end.
  new TrailingNodeExtension({
    ignoredNodes: ['heading', 'blockquote', 'bulletList', 'orderedList'],
  }),
  new MarkdownExtension({ htmlToMarkdown, markdownToHtml }),
];

const content = `## Sourdough

Feed the starter **twelve hours** ahead.

- 500 g flour
- 350 g water`;

/** Holds its own text, which would otherwise be rewritten as it is typed. */
function SourceField() {
  const { commands, helpers } = useRemirrorContext();

  return (
    <textarea
      aria-label="Markdown"
      rows={8}
      spellCheck={false}
      defaultValue={helpers.getMarkdown()}
      onChange={(event) => commands.setContent(event.target.value)}
    />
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
    builtin: { persistentSelectionClass: 'kept-selection' },
  });
  const [editing, setEditing] = useState<'link' | 'source'>();
  const editLink = useCallback(() => setEditing('link'), []);
  const close = useCallback(() => setEditing(undefined), []);

  return (
    <Remirror
      manager={manager}
      initialContent={state}
      label="Recipe"
      onFocus={close}
    >
      <IconToolbar label="Formatting">
        <HistoryButtons />
        <hr />
        <BlockType />
        <hr />
        <MarkButtons />
        <LinkButton onEdit={editLink} />
        <hr />
        <BlockButtons />
      </IconToolbar>
      <EditorComponent />
      {editing === 'link' ? (
        <LinkForm onClose={close} />
      ) : (
        <footer>
          <label>
            <input
              type="checkbox"
              checked={editing === 'source'}
              onChange={({ target }) =>
                setEditing(target.checked ? 'source' : undefined)
              }
            />
            Edit the source
          </label>
          <LinkDetails onEdit={editLink} />
        </footer>
      )}
      {editing === 'source' ? <SourceField /> : <Source />}
    </Remirror>
  );
}
