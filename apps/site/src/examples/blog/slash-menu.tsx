import {
  EditorComponent,
  FloatingWrapper,
  Remirror,
  useChainedCommands,
  useEditorState,
  useMenuNavigation,
  useRemirror,
} from '@remirror/react';
import { useMemo, useState } from 'react';
import {
  BlockquoteExtension,
  BulletListExtension,
  HeadingExtension,
} from 'remirror/extensions';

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
  const items = useMemo(
    () =>
      query === undefined
        ? []
        : BLOCKS.filter(({ label }) => label.toLowerCase().startsWith(query)),
    [query],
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
    <FloatingWrapper
      positioner="cursor"
      placement="bottom-start"
      enabled={isOpen}
      renderOutsideEditor
    >
      <div {...menu.getMenuProps()} role="listbox" aria-label="Blocks">
        {items.map((item, index) => (
          <div
            key={item.label}
            {...menu.getItemProps({ item, index })}
            role="option"
            tabIndex={-1}
            aria-selected={menu.indexIsSelected(index)}
          >
            {item.label}
          </div>
        ))}
      </div>
    </FloatingWrapper>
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
