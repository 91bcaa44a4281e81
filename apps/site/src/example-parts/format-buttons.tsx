import { useActive } from '@remirror/react';
import {
  bold,
  codeLine,
  doubleQuotesL,
  italic,
  listOrdered,
  listUnordered,
} from 'remirror/icons';
import { CommandButton } from './command-button.tsx';
import { withIcon } from './icon-toolbar.tsx';

export function MarkButtons() {
  const active = useActive();

  return (
    <>
      <CommandButton
        {...withIcon(bold, 'Bold', 'Mod+B')}
        aria-pressed={active.bold()}
        command={(chain) => chain.toggleBold()}
      />
      <CommandButton
        {...withIcon(italic, 'Italic', 'Mod+I')}
        aria-pressed={active.italic()}
        command={(chain) => chain.toggleItalic()}
      />
      <CommandButton
        {...withIcon(codeLine, 'Code', 'Mod+`')}
        aria-pressed={active.code()}
        command={(chain) => chain.toggleCode()}
      />
    </>
  );
}

export function BlockButtons() {
  const active = useActive();

  return (
    <>
      <CommandButton
        {...withIcon(doubleQuotesL, 'Quote', 'Control+>')}
        aria-pressed={active.blockquote()}
        command={(chain) => chain.toggleBlockquote()}
      />
      <CommandButton
        {...withIcon(listUnordered, 'Bullets', 'Mod+Shift+8')}
        aria-pressed={active.bulletList()}
        command={(chain) => chain.toggleBulletList()}
      />
      <CommandButton
        {...withIcon(listOrdered, 'Numbers', 'Mod+Shift+9')}
        aria-pressed={active.orderedList()}
        command={(chain) => chain.toggleOrderedList()}
      />
    </>
  );
}
