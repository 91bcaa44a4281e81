import {
  EditorComponent,
  FloatingWrapper,
  Remirror,
  type UseMenuNavigationReturn,
  useChainedCommands,
  useEditorState,
  useEmoji,
  useMentionAtom,
  useRemirror,
} from '@remirror/react';
import { useEffect, useMemo, useState } from 'react';
import {
  EmojiExtension,
  type FlatEmoji,
  LinkExtension,
  MentionAtomExtension,
} from 'remirror/extensions';
import data from 'svgmoji/emoji.json';

const LIMIT = 140;

const DIRECTORY: Record<string, string[]> = {
  team: ['@design', '@docs', '@security', '@support'],
  topic: ['#bug', '#idea', '#question', '#release'],
};

const extensions = () => [
  new LinkExtension({ autoLink: true }),
  // Plain text uses the reader's own emoji font, and so needs no images.
  new EmojiExtension({ data: data as FlatEmoji[], plainText: true }),
  new MentionAtomExtension({
    matchers: [
      { name: 'team', char: '@' },
      { name: 'topic', char: '#' },
    ],
  }),
];

interface MenuProps<Item> {
  menu: UseMenuNavigationReturn<Item>;
  items: Item[];
  labelOf: (item: Item) => string;
}

function Menu<Item>({ menu, items, labelOf }: MenuProps<Item>) {
  return (
    <FloatingWrapper
      positioner="cursor"
      placement="bottom-start"
      enabled={items.length > 0}
      renderOutsideEditor
    >
      <div
        {...menu.getMenuProps()}
        role="listbox"
        aria-label="Suggestions"
        style={{ maxHeight: 180, overflow: 'auto' }}
      >
        {items.map((item, index) => (
          <div
            key={labelOf(item)}
            {...menu.getItemProps({ item, index })}
            role="option"
            tabIndex={-1}
            aria-selected={menu.indexIsSelected(index)}
          >
            {labelOf(item)}
          </div>
        ))}
      </div>
    </FloatingWrapper>
  );
}

function Mentions() {
  const [labels, setLabels] = useState<string[]>([]);
  const items = useMemo(
    () => labels.map((label) => ({ id: label.slice(1), label })),
    [labels],
  );
  const { state, ...menu } = useMentionAtom({ items });

  useEffect(() => {
    setLabels(
      state
        ? (DIRECTORY[state.name] ?? []).filter((label) =>
            label.startsWith(state.text.full),
          )
        : [],
    );
  }, [state]);

  return <Menu menu={menu} items={items} labelOf={(item) => item.label} />;
}

function Emoji() {
  const { state, ...menu } = useEmoji();
  const items = state && !state.exit ? state.list : [];
  return (
    <Menu
      menu={menu}
      items={items}
      labelOf={(item) => `${item.emoji} ${item.annotation}`}
    />
  );
}

function Footer() {
  const chain = useChainedCommands();
  const { doc } = useEditorState();
  const text = doc.textBetween(
    0,
    doc.content.size,
    '\n',
    (mention) => mention.attrs.label,
  );

  return (
    <div role="toolbar" aria-label="Message">
      <button
        type="button"
        onClick={() => chain.addEmoji('🎉').focus().run()}
      >
        Celebrate
      </button>
      <output aria-live="off">
        {LIMIT - [...text].length} characters left
      </output>
    </div>
  );
}

export default function SocialEditor() {
  const { manager } = useRemirror({ extensions });

  return (
    <Remirror
      manager={manager}
      label="Message"
      placeholder="Try @d, #r or :rocket"
    >
      <EditorComponent />
      <Footer />
      <Mentions />
      <Emoji />
    </Remirror>
  );
}
