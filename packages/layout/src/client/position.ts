import { showPanel } from './reveal.ts';

/** Where a reader was on a page. An offset alone would be wrong once anything above it has another height. */
export interface Position {
  top: number;
  /** Whether each `<details>` was open, and each tab panel shown. */
  details?: boolean[];
  panels?: boolean[];
  /** The first block in view: how its text starts, how many like it come before, and its distance from the top. */
  anchor?: [text: string, nth: number, offset: number];
}

const inMain = <Found extends HTMLElement>(selector: string) => [
  ...document.querySelectorAll<Found>(`main ${selector}`),
];
const allDetails = () => inMain<HTMLDetailsElement>('details');
/** The tabs of a group follow the reader's latest choice instead. */
const allPanels = () => inMain('[role=tabpanel]:not([data-group])');
const allBlocks = () =>
  inMain(':is(h2,h3,p,pre,tr,li):not(nav *)').filter((block) => block.checkVisibility?.() ?? true);
const textOf = (block: Element) => block.textContent.slice(0, 60);
const blocksWith = (text: string) => allBlocks().filter((block) => textOf(block) === text);

export function measurePosition(): Position {
  // The top of the window lies under the navbar.
  const block =
    scrollY > 0 ? allBlocks().find((each) => each.getBoundingClientRect().bottom > innerHeight / 4) : undefined;
  return {
    top: scrollY,
    details: allDetails().map(({ open }) => open),
    panels: allPanels().map(({ hidden }) => !hidden),
    anchor: block && [textOf(block), blocksWith(textOf(block)).indexOf(block), block.getBoundingClientRect().top],
  };
}

/** Brings the same text back into view. If the browser has `scrolled`, that stands unless the page had to change. */
export function restorePosition({ top, details = [], panels = [], anchor }: Position, scrolled: boolean): void {
  function restore(mustScroll: boolean) {
    const toggled = allDetails().filter(({ open }, index) => open !== (details[index] ?? open));
    for (const each of toggled) each.open = !each.open;
    if (!mustScroll && toggled.length === 0) return;
    const block = anchor && blocksWith(anchor[0])[anchor[1]];
    scrollTo({
      top: block ? scrollY + block.getBoundingClientRect().top - anchor[2] : top,
      left: 0,
      behavior: 'instant',
    });
  }
  restore(!scrolled);
  requestAnimationFrame(() => {
    if (panels.filter((shown, index) => shown && showPanel(allPanels()[index])).length > 0) restore(true);
  });
}
