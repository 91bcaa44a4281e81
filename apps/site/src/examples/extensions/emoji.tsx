import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import { EmojiExtension, type FlatEmoji } from 'remirror/extensions';
import data from 'svgmoji/emoji.json';

const extensions = () => [
  new EmojiExtension({ data: data as FlatEmoji[], plainText: true }),
];

const content =
  '<p>Type :) and a space, or a name between colons, such as :rocket:.</p>';

function Toolbar() {
  const chain = useChainedCommands();

  return (
    <div role="toolbar" aria-label="Emoji">
      {['🎉', '🚀', '🙂'].map((emoji) => (
        <button
          key={emoji}
          type="button"
          onClick={() => chain.addEmoji(emoji).focus().run()}
        >
          {emoji}
        </button>
      ))}
    </div>
  );
}

export default function EmojiExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Message">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
