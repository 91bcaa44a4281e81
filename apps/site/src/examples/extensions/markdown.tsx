import {
  EditorComponent,
  Remirror,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import {
  BlockquoteExtension,
  BoldExtension,
  HeadingExtension,
  ItalicExtension,
  LinkExtension,
  MarkdownExtension,
} from 'remirror/extensions';
import {
  htmlToMarkdown,
  markdownToHtml,
} from '../../example-parts/commonmark.ts';

const extensions = () => [
  new MarkdownExtension({ htmlToMarkdown, markdownToHtml }),
  new HeadingExtension({}),
  new BoldExtension({}),
  new ItalicExtension(),
  new LinkExtension({}),
  new BlockquoteExtension(),
];

const content =
  '### Release note\n\nEdit this **rich text** and watch its _Markdown_ change.';

function Source() {
  const { getMarkdown } = useHelpers(true);

  return <output aria-label="Markdown">{getMarkdown()}</output>;
}

export default function MarkdownExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'markdown',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Release note">
      <EditorComponent />
      <Source />
    </Remirror>
  );
}
