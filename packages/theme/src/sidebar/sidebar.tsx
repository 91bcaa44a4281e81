import { type ComponentType, type ReactElement, type ReactNode, useContext, useMemo, useState } from 'react';
import { classNames } from '../shared/class-names.ts';
import { Link, usePlainLinks } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import { type RootProps, useSharedRef } from '../shared/props.ts';
import { SharedMarkup } from '../shared/shared-markup.ts';
import { renderRows } from '../virtual/render-rows.tsx';
import { MOST_PLAIN_ROWS, useVirtualRows } from '../virtual/use-virtual-rows.tsx';
import { Branch } from './branch.tsx';
import type { SidebarEntry } from './entries.ts';
import { KeepPlace } from './keep-place.tsx';
import { PendingChunk } from './pending-chunk.tsx';
import { layOutRows, type Row } from './rows.ts';
import { SidebarItem, type SidebarItemProps } from './sidebar-item.tsx';
import { useFolds } from './use-folds.ts';
import { useInteractive } from './use-interactive.ts';
import { useSidebarScroll } from './use-sidebar-scroll.ts';

/** A page's own rows and the chunks beside them stay below this, so that just opening a page fetches no virtualiser. */
const MOST_ROWS_ON_ARRIVAL = 320;

/** About as many as a laptop shows. CSS scrolls to a current row further down, before any script has run. */
const ROWS_IN_VIEW = 20;

export interface SidebarProps extends RootProps<'nav'> {
  items: readonly SidebarEntry[];
  /** Marks the row with this address, and opens the categories around it. */
  currentPath?: string;
  /** Asks for `items` in which a chunk's rows have taken its place. Without it, a chunk is a link to its first page. */
  loadChunk?: (file: string) => Promise<void>;
  /** A sidebar that is mounted again under the same name gets back its scroll and its open categories. */
  name?: string;
  /** Names the sidebar for screen readers. */
  label?: string;
  itemComponent?: ComponentType<SidebarItemProps>;
}

/** A tree of links that scrolls by itself. Give it a `key` if another tree may take its place. */
export function Sidebar({
  items,
  currentPath,
  loadChunk,
  name,
  label,
  itemComponent: Item = SidebarItem,
  className,
  onPointerEnter,
  onFocus,
  ref: outerRef,
  ...props
}: SidebarProps): ReactElement {
  const t = useTranslate();
  const ref = useSharedRef(outerRef);
  const interactive = useInteractive(ref);
  const load = interactive ? loadChunk : undefined;
  const [folds, setFold] = useFolds(items, currentPath, name);
  const { nested, flat } = useMemo(
    () => layOutRows(items, currentPath, folds, !load),
    [items, currentPath, folds, load],
  );
  const [used, setUsed] = useState(false);
  const [view, virtualizer] = useVirtualRows(flat, ref, 'list', used ? MOST_PLAIN_ROWS : MOST_ROWS_ON_ARRIVAL);
  // Chunks take up their room only once it is interactive, so until then no row has its place.
  useSidebarScroll(ref, interactive ? currentPath : undefined, name);

  // A site's own item or link might read the page, and so differ from one to the next.
  const isPlain = usePlainLinks() && Item === SidebarItem && !view;
  const share = useContext(SharedMarkup);
  const renderList = (rows: Row[]): ReactNode =>
    share && isPlain
      ? share(rows, (row) => (row.current || row.children ? undefined : row.entry), drawRow)
      : renderRows(rows, view, drawRow);

  function drawRow({ key, entry, depth, index, current, fold, children }: Row): ReactElement {
    const measured = view?.rowProps(index);
    if (entry.type === 'chunk') {
      return load ? (
        <li key={key} {...measured}>
          <PendingChunk chunk={entry} load={load} />
        </li>
      ) : (
        <li key={key} className="oc-sidebar-onward" {...measured}>
          <Link href={entry.href ?? ''}>{entry.label}</Link>
        </li>
      );
    }
    if (entry.type !== 'category') {
      return (
        <li key={key} className={entry.className} {...measured}>
          <Item item={entry} depth={depth} current={current} />
        </li>
      );
    }
    const open = fold === 'open' || fold === 'opening';
    const collapsible = entry.collapsible !== false && entry.items.length > 0;
    const onToggle = interactive && collapsible ? () => setFold(key, open ? 'closing' : 'opening') : undefined;
    return (
      <li key={key} className={entry.className}>
        <div
          className="oc-sidebar-category"
          data-fold={collapsible ? (open ? 'open' : 'closed') : undefined}
          {...measured}
        >
          <Item item={entry} depth={depth} current={current} open={open} onToggle={onToggle} />
        </div>
        {children && (
          <Branch rowKey={key} fold={fold} setFold={setFold}>
            {renderList(children)}
          </Branch>
        )}
      </li>
    );
  }

  return (
    <nav
      ref={ref}
      className={classNames('oc-sidebar', className)}
      aria-label={label ?? t('theme.docs.sidebar.navAriaLabel', 'Docs sidebar')}
      onPointerEnter={(event) => {
        onPointerEnter?.(event);
        setUsed(true);
      }}
      onFocus={(event) => {
        onFocus?.(event);
        setUsed(true);
      }}
      data-starts-scrolled={!interactive && flat.findIndex((row) => row.current) > ROWS_IN_VIEW ? '' : undefined}
      {...props}
    >
      <KeepPlace scroller={ref} interactive={interactive}>
        <ul>{renderList(nested)}</ul>
      </KeepPlace>
      {virtualizer}
    </nav>
  );
}
