import { type KeyboardEvent, type PointerEvent, useState } from 'react';
import type { Hit } from '../provider.ts';
import { sectionOf } from '../shared/links.ts';

/** The selected row of a list, and the selected section of that row. */
export interface Selection {
  /** The id of the row's element, if the list has any rows. */
  rowId?: string;
  /** Where Enter leads. */
  target?: Hit;
  /** Set while that is one of the row's further sections. */
  inSection: boolean;
  /** Where a row leads: to its selected section, if it has one. */
  targetOf(hit: Hit): Hit;
  rowProps(hit: Hit): { id: string; 'aria-selected': boolean; onPointerMove: Point; onPointerDown: Point };
  sectionProps(hit: Hit, section: number): { 'data-section': number; 'data-selected'?: true };
  /** Takes the arrow keys of the field. */
  onKeyDown(event: KeyboardEvent<HTMLInputElement>): void;
}

type Point = (event: PointerEvent) => void;

/** A selection holds for the list that `listKey` names. Another list starts at its first row again. */
export function useSelection(hits: Hit[], listId: string, listKey: string | undefined, wraps: boolean): Selection {
  const [choice, setChoice] = useState({ listKey, row: 0, section: 0 });
  const isCurrent = choice.listKey === listKey;
  const row = isCurrent ? Math.max(0, Math.min(choice.row, hits.length - 1)) : 0;
  const section = isCurrent ? choice.section : 0;
  const selected = hits[row];
  const idOf = (index: number) => `${listId}-${index}`;

  function select(nextRow: number, nextSection: number) {
    if (nextRow !== row || nextSection !== section) setChoice({ listKey, row: nextRow, section: nextSection });
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const { key, currentTarget: field } = event;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      event.preventDefault();
      const next = row + (key === 'ArrowDown' ? 1 : -1);
      const index = next === hits.length && !wraps ? row : (next + hits.length) % (hits.length || 1);
      select(index, 0);
      document.getElementById(idOf(index))?.scrollIntoView({ block: 'nearest' });
    } else if (key === 'ArrowRight' || key === 'ArrowLeft') {
      // These keys move the caret until it is at the end of the text.
      const isForward = (key === 'ArrowRight') !== field.matches(':dir(rtl)');
      const next = section + (isForward ? 1 : -1);
      if (field.selectionStart !== field.value.length || next < 0 || next > (selected?.sections?.length ?? 0)) return;
      event.preventDefault();
      select(row, next);
    }
  }

  const targetOf = (hit: Hit) => sectionOf(hit, hit === selected ? section : 0);
  return {
    rowId: selected && idOf(row),
    target: selected && targetOf(selected),
    inSection: section > 0,
    targetOf,
    rowProps(hit) {
      const index = hits.indexOf(hit);
      const point: Point = ({ target }) => {
        const part = target instanceof Element ? target.closest('[data-section]') : null;
        select(index, Number(part?.getAttribute('data-section') ?? 0));
      };
      return { id: idOf(index), 'aria-selected': index === row, onPointerMove: point, onPointerDown: point };
    },
    sectionProps: (hit, number) => ({
      'data-section': number,
      'data-selected': (hit === selected && number === section) || undefined,
    }),
    onKeyDown,
  };
}
