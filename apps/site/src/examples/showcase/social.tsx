import {
  EditorComponent,
  Remirror,
  useEditorState,
  useExtensionEvent,
  useHelpers,
  useKeymap,
  useMentionAtom,
  useMenuNavigation,
  useRemirror,
  useRemirrorContext,
} from '@remirror/react';
import { useCallback, useEffect, useMemo, useState } from 'react';
import {
  type EmojiSuggestHandlerProps,
  type FlatEmoji,
  MentionAtomExtension,
} from 'remirror/extensions';
import data from 'svgmoji/emoji.json';
import { CommandButton } from '../../example-parts/command-button.tsx';
import {
  HistoryButtons,
  IconToolbar,
  withIcon,
} from '../../example-parts/icon-toolbar.tsx';
import { StrictEmojiExtension } from '../../example-parts/strict-emoji.ts';
import { SuggestionMenu } from '../../example-parts/suggestion-menu.tsx';
import { ToolButton } from '../../example-parts/tool-button.tsx';
import { webLinks } from '../../example-parts/web-links.ts';

const LIMIT = 140;

const STAR = [
  {
    tag: 'path',
    attr: {
      d: 'm12 2 3 7 7 .5-5.4 4.8 1.7 7.2-6.3-3.9-6.3 3.9 1.7-7.2L2 9.5 9 9z',
    },
  },
];

const DIRECTORY: Record<string, string[]> = {
  team: ['@design', '@docs', '@security', '@support'],
  topic: ['#bug', '#idea', '#question', '#release'],
};

const extensions = () => [
  webLinks(),
  // Plain text uses the reader's own emoji font, and so needs no images.
  new StrictEmojiExtension({ data: data as FlatEmoji[], plainText: true }),
  new MentionAtomExtension({
    matchers: [
      // A team is offered at once. A topic waits for a letter, since # is
      // also a sign in ordinary prose.
      { name: 'team', char: '@', matchOffset: 0 },
      { name: 'topic', char: '#' },
    ],
  }),
];

function Mentions() {
  const [labels, setLabels] = useState<string[]>([]);
  const items = useMemo(
    () => labels.map((label) => ({ id: label.slice(1), label })),
    [labels],
  );
  const { state, ...menu } = useMentionAtom({ items });

  useEffect(() => {
    const typed = state?.text.full.toLowerCase() ?? '';
    const known = DIRECTORY[state?.name ?? ''] ?? [];
    setLabels(known.filter((label) => label.startsWith(typed)));
  }, [state]);

  return (
    <SuggestionMenu
      label="Mentions"
      menu={menu}
      items={state ? items : []}
      labelOf={(item) => item.label}
    />
  );
}

/** Not `useEmoji`, after whose Escape the Enter key still inserts an emoji. */
function Emoji() {
  const helpers = useHelpers();
  const [match, setMatch] = useState<EmojiSuggestHandlerProps>();
  const { moji, query } = match ?? {};
  const items = useMemo(
    () => (query && moji?.search(query).slice(0, 6)) || [],
    [moji, query],
  );

  const menu = useMenuNavigation<FlatEmoji>({
    items,
    isOpen: items.length > 0,
    onSubmit({ emoji }) {
      match?.apply(emoji);
      setMatch(undefined);
      return true;
    },
    onDismiss() {
      const from = match?.range.from ?? 0;
      helpers.getSuggestMethods().addIgnored({ name: 'emoji', from });
      setMatch(undefined);
      return true;
    },
  });
  const { setIndex } = menu;

  useExtensionEvent(
    StrictEmojiExtension,
    'suggestEmoji',
    useCallback(
      (next: EmojiSuggestHandlerProps) =>
        setMatch(next.exit ? undefined : next),
      [],
    ),
  );
  useEffect(() => setIndex(0), [items, setIndex]);

  return (
    <SuggestionMenu
      label="Emoji"
      menu={menu}
      items={items}
      labelOf={(item) => `${item.emoji} ${item.annotation}`}
    />
  );
}

// A family is seven code points, and one character to whoever types it.
const countCharacters = (text: string) =>
  [...new Intl.Segmenter().segment(text)].length;

function Footer({ onPost }: { onPost: (html: string) => void }) {
  const { commands, helpers } = useRemirrorContext();
  const { doc, selection } = useEditorState();
  const text = doc.textBetween(
    0,
    doc.content.size,
    '\n',
    (mention) => mention.attrs.label,
  );
  const left = LIMIT - countCharacters(text);
  const canPost = text.trim() !== '' && left >= 0;
  // A trigger counts only at the start of a word.
  const gap = /\S$/.test(selection.$from.nodeBefore?.textContent ?? '')
    ? ' '
    : '';

  const post = useCallback(() => {
    if (!canPost) return true;
    onPost(helpers.getHTML());
    commands.resetContent();
    return true;
  }, [canPost, commands, helpers, onPost]);
  useKeymap('Mod-Enter', post);

  return (
    <footer>
      <IconToolbar label="Message tools">
        <CommandButton
          aria-label="Mention a team"
          title="Mention a team (@)"
          command={(chain) => chain.insertText(`${gap}@`)}
        >
          @
        </CommandButton>
        <CommandButton
          {...withIcon(STAR, 'Celebrate')}
          command={(chain) => chain.addEmoji('🎉')}
        />
        <hr />
        <HistoryButtons />
      </IconToolbar>
      <output aria-live="off">
        {left < 0 ? (
          <strong>{-left} too many</strong>
        ) : (
          `${left} ${left === 1 ? 'character' : 'characters'} left`
        )}
      </output>
      <ToolButton
        type="submit"
        title="Post (Ctrl+Enter or ⌘+Enter)"
        disabled={!canPost}
        onClick={post}
      >
        Post
      </ToolButton>
    </footer>
  );
}

export default function SocialEditor() {
  const { manager } = useRemirror({ extensions });
  const [posted, setPosted] = useState('');

  return (
    <Remirror
      manager={manager}
      label="Message"
      placeholder="Try @d, #r or :rocket"
    >
      <EditorComponent />
      <Footer onPost={setPosted} />
      <Mentions />
      <Emoji />
      {posted && (
        <article
          aria-label="Posted"
          dangerouslySetInnerHTML={{ __html: posted }}
        />
      )}
    </Remirror>
  );
}
