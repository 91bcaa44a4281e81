import {
  FloatingWrapper,
  type UseMenuNavigationReturn,
  useKeymaps,
} from '@remirror/react';
import { ExtensionPriority, type KeyBindingProps } from 'remirror';

interface SuggestionMenuProps<Item> {
  label: string;
  menu: UseMenuNavigationReturn<Item>;
  /** With none, the menu is closed. */
  items: Item[];
  labelOf: (item: Item) => string;
}

/**
 * A dismissed match is reported again until the selection is next set, and
 * the menu would reopen. So set the selection, to where it is.
 */
function dismissForGood({ next, view }: KeyBindingProps) {
  const handled = next();
  if (handled)
    view?.dispatch(view.state.tr.setSelection(view.state.selection));
  return handled;
}

const DISMISS_KEYS = {
  Escape: dismissForGood,
  Tab: dismissForGood,
  'Shift-Tab': dismissForGood,
};

export function SuggestionMenu<Item>({
  label,
  menu,
  items,
  labelOf,
}: SuggestionMenuProps<Item>) {
  const isOpen = items.length > 0;

  useKeymaps(DISMISS_KEYS, ExtensionPriority.High);

  return (
    <FloatingWrapper
      positioner="cursor"
      placement="bottom-start"
      enabled={isOpen}
      renderOutsideEditor
    >
      {isOpen && (
        <div {...menu.getMenuProps()} role="listbox" aria-label={label}>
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
      )}
    </FloatingWrapper>
  );
}
