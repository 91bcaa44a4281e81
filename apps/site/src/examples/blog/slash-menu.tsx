import {
  EditorComponent,
  Remirror,
  useChainedCommands,
  useEditorState,
  useMenuNavigation,
  useRemirror,
} from '@remirror/react';
import { useState } from 'react';
import {
  BlockquoteExtension,
  BulletListExtension,
  HeadingExtension,
} from 'remirror/extensions';
import { SuggestionMenu } from '../../example-parts/suggestion-menu.tsx';

type Chain = ReturnType<typeof useChainedCommands<Remirror.Extensions>>;

const BLOCKS = [
  {
    label: 'Heading',
    add: (chain: Chain) => chain.toggleHeading({ level: 2 }),
  },
  { label: 'List', add: (chain: Chain) => chain.toggleBulletList() },
  { label: 'Quote', add: (chain: Chain) => chain.toggleBlockquote() },
];

const extensions = () => [
  new HeadingExtension({}),
  new BulletListExtension({}),
  new BlockquoteExtension(),
];

function SlashMenu() {
  const chain = useChainedCommands<Remirror.Extensions>();
  const { doc, selection } = useEditorState();
  const { $from } = selection;
  const [dismissedAt, setDismissedAt] = useState<typeof doc>();

  const query = /^\/(\w*)$/
    .exec($from.parent.textContent)?.[1]
    ?.toLowerCase();
  const items = BLOCKS.filter(
    ({ label, add }) =>
      query !== undefined &&
      label.toLowerCase().startsWith(query) &&
      add(chain.new()).enabled(),
  );
  const isOpen = items.length > 0 && dismissedAt !== doc;

  const menu = useMenuNavigation({
    items,
    isOpen,
    onSubmit({ add }) {
      chain.delete({ from: $from.start(), to: $from.end() });
      add(chain).focus().run();
      return true;
    },
    onDismiss() {
      setDismissedAt(doc);
      return true;
    },
  });

  return (
    <SuggestionMenu
      label="Blocks"
      menu={menu}
      items={isOpen ? items : []}
      labelOf={(item) => item.label}
    />
  );
}

export default function Editor() {
  const { manager } = useRemirror({ extensions });

  return (
    <Remirror manager={manager} label="Page" placeholder="Type / for blocks">
      <EditorComponent />
      <SlashMenu />
    </Remirror>
  );
}
