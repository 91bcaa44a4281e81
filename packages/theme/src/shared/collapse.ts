function duration(pixels: number): number {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return 1;
  const steps = pixels / 36;
  return Math.round(40 + 150 * steps ** 0.25 + 2 * steps);
}

/**
 * Slides an element between two heights, and holds the second until the animation is cancelled.
 * At most one screen's height is animated, so that a tall box takes no longer.
 */
export function slide(element: HTMLElement, from: number, to: number): Animation {
  const limit = Math.min(from, to) + innerHeight;
  const [start, end] = [Math.min(from, limit), Math.min(to, limit)];
  return element.animate(
    // Not `hidden`: that box can be scrolled, by focus too, and its rows would then move under the pointer.
    [start, end].map((height) => ({ height: `${height}px`, overflow: 'clip' })),
    { duration: duration(Math.abs(end - start)), easing: 'ease-in-out', fill: 'forwards' },
  );
}
