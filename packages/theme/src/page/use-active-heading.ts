import { useEffect, useState } from 'react';
import type { TocHeading } from './heading-list.tsx';

/** How far below the place where a link would put it a heading already counts as being read. */
const LEAD_PX = 32;

const pixels = (length: string) => Number.parseFloat(length) || 0;

function findActive(headings: readonly TocHeading[]): string | undefined {
  const page = document.documentElement;
  const line = pixels(getComputedStyle(page).scrollPaddingTop) + LEAD_PX;
  // The last headings may never reach the top. At the end of the page, the last in sight or the one linked to wins.
  const atEnd = scrollY > 0 && scrollY + innerHeight >= page.scrollHeight - 2;
  let active: string | undefined;
  for (const { id } of headings) {
    const heading = document.getElementById(id);
    const box = heading?.getClientRects()[0];
    if (!heading || !box) continue;
    if (box.top > (atEnd ? innerHeight : line + pixels(getComputedStyle(heading).scrollMarginTop))) break;
    active = id;
    if (box.top >= 0 && location.hash === new URL(`#${id}`, location.href).hash) break;
  }
  return active;
}

/** The id of the heading whose section is being read. */
export function useActiveHeading(headings: readonly TocHeading[]): string | undefined {
  const [active, setActive] = useState<string>();
  useEffect(() => {
    let frame = 0;
    const update = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => setActive(findActive(headings)));
    };
    const listening = new AbortController();
    for (const event of ['scroll', 'resize', 'click']) addEventListener(event, update, { signal: listening.signal });
    update();
    return () => {
      listening.abort();
      cancelAnimationFrame(frame);
    };
  }, [headings]);
  return active;
}
