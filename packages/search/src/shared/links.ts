import type { MouseEvent } from 'react';
import type { Navigate } from '../options.ts';
import type { Hit } from '../provider.ts';
import { plainText } from './marked.tsx';

export type Destination = Pick<Hit, 'url' | 'external'>;

/** Rows come and go with each key, so an app that prefetches the links in view is asked to pass them over. */
export const NO_PREFETCH = { 'data-prefetch': 'false' } as const;

export function visit({ url, external }: Destination, navigate?: Navigate, options: { replace?: boolean } = {}): void {
  if (navigate && !external) navigate(url, options);
  else location[options.replace ? 'replace' : 'assign'](url);
}

/** One of a hit's further sections, counted from 1, as a hit of its own. Section 0 is the hit itself. */
export function sectionOf(hit: Hit, number: number): Hit {
  const section = hit.sections?.[number - 1];
  return section ? { ...hit, ...section, parents: [hit.parents[0] ?? plainText(hit.title)] } : hit;
}

/** Takes over a plain click on a link, and reports whether it did. One for a new tab is left to the browser. */
export function takeClick(event: MouseEvent): boolean {
  const plain = event.button === 0 && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (plain) event.preventDefault();
  return plain;
}
