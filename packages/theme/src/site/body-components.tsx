import { useList, useLocation, useNavigate, usePage, useSlots, useStoredValue } from '@octavo/layout';
import { hrefOf } from '@octavo/manifest';
import { type ReactElement, useState } from 'react';
import { CardList, type CardListProps } from '../content/cards.tsx';
import { Tabs, type TabsProps } from '../content/tabs.tsx';

export interface SiteTabsProps extends TabsProps {
  /** Keeps the choice in the address, under this name or, if true, under `groupId`. */
  queryString?: string | boolean;
}

/** Tabs whose choice comes from the address, or else from what their group has stored. */
export function SiteTabs({ groupId, queryString, onValueChange, ...props }: SiteTabsProps): ReactElement {
  const [stored, store] = useStoredValue(groupId ? `docusaurus.tab.${groupId}` : undefined);
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const parameter = queryString === true ? groupId : queryString;
  const asked = parameter ? new URLSearchParams(search).get(parameter) : null;
  // The address gives way to any later choice, made here or in other tabs of the group.
  const [last, setLast] = useState({ asked, stored, value: asked ?? stored });
  if (last.asked !== asked) setLast({ asked, stored, value: asked ?? stored });
  else if (last.stored !== stored) setLast({ asked, stored, value: stored });

  if (queryString === true && !groupId) {
    throw new Error('<Tabs queryString> needs a name for its parameter. Add a groupId, or write queryString="name".');
  }

  function choose(value: string) {
    setLast((old) => ({ ...old, value }));
    store(value);
    onValueChange?.(value);
    if (!parameter || value === asked) return;
    const query = new URLSearchParams(search);
    query.set(parameter, value);
    navigate(`?${query}${hash}`, { replace: true });
  }

  return <Tabs value={last.value ?? undefined} onValueChange={choose} {...props} />;
}

interface DocCardListProps extends Omit<CardListProps, 'cardComponent'> {
  /** The address in the manifest of a long list that `items` is the start of. */
  itemsFile?: string;
}

export function DocCardList({ items, itemsFile, ...props }: DocCardListProps): ReactElement {
  const here = hrefOf(usePage().path);
  const all = useList(itemsFile)?.cards?.filter(({ href }) => href !== here);
  return <CardList cardComponent={useSlots().Card} items={all ?? items} {...props} />;
}
