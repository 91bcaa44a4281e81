import { EditorComponent, Remirror, useRemirror } from '@remirror/react';
import type { FlatEmoji } from 'remirror/extensions';
import data from 'svgmoji/emoji.json';
import { CommandButton } from '../../example-parts/command-button.tsx';
import { StrictEmojiExtension } from '../../example-parts/strict-emoji.ts';

const extensions = () => [
  new StrictEmojiExtension({ data: data as FlatEmoji[], plainText: true }),
];

const content =
  '<p>Type :) and a space, or a name between colons, such as :rocket: for a rocket. Times like 10:30 are left alone.</p>';

const FAVOURITES = { Party: '🎉', Rocket: '🚀', Smile: '🙂' };

function Toolbar() {
  return (
    <div role="toolbar" aria-label="Emoji">
      {Object.entries(FAVOURITES).map(([name, emoji]) => (
        <CommandButton key={emoji} command={(chain) => chain.addEmoji(emoji)}>
          {emoji} {name}
        </CommandButton>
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
