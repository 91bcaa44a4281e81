/** Centres an element in its scroller unless it is in view. Unlike scrollIntoView, it never moves the page. */
export function reveal(scroller: Element, selector: string): void {
  const frame = scroller.getBoundingClientRect();
  const boxes = Array.from(scroller.querySelectorAll(selector), (element) => element.getBoundingClientRect());
  const bottom = Math.min(frame.bottom, innerHeight);
  const [box] = boxes;
  if (!box || boxes.some((other) => other.top >= frame.top && other.bottom <= bottom)) return;
  scroller.scrollTop += box.top - frame.top - (frame.height - box.height) / 2;
}
