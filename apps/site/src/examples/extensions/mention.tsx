import {
  EditorComponent,
  Remirror,
  useEditorState,
  useExtensionEvent,
  useRemirror,
} from '@remirror/react';
import type { MentionChangeHandler } from 'remirror/extensions';
import { MentionExtension } from 'remirror/extensions';

const extensions = () => [
  new MentionExtension({
    matchers: [{ name: 'tag', char: '#' }],
    mentionTag: 'mark',
    suggestTag: 'u',
  }),
];

const content =
  '<p>Type a hashtag and a space: <mark data-mention-id="garden" data-mention-name="tag">#garden</mark> and</p>';

// Whatever was typed becomes a mention as soon as the cursor leaves it.
const acceptOnExit: MentionChangeHandler = ({ exitReason }, command) => {
  if (exitReason) command();
};

function Hashtags() {
  useExtensionEvent(MentionExtension, 'onChange', acceptOnExit);
  const ids: string[] = [];

  useEditorState().doc.descendants((node) => {
    for (const mark of node.marks)
      if (mark.type.name === 'mention') ids.push(mark.attrs.id);
  });

  return <output aria-label="Tags">Tags: {ids.join(', ')}</output>;
}

export default function MentionExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Post">
      <EditorComponent />
      <Hashtags />
    </Remirror>
  );
}
