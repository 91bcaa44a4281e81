import { slide } from '../shared/collapse.ts';

/** Handles a click, if it is on the summary of a themed `<details>`, by sliding that open or shut. */
export function slideDetails(event: Pick<MouseEvent, 'target' | 'defaultPrevented' | 'preventDefault'>): void {
  const control = (event.target as Element).closest?.('summary, a, button, input, label');
  const details = control?.matches('summary') && control.parentElement;
  if (event.defaultPrevented || !(details instanceof HTMLDetailsElement)) return;
  if (!details.matches('.oc-details, .oc-prose details')) return;
  event.preventDefault();

  const opening = !details.open || details.hasAttribute('data-closing');
  const from = details.offsetHeight;
  for (const animation of details.getAnimations()) animation.cancel();
  details.open = opening;
  const to = details.offsetHeight;
  details.open = true;
  details.toggleAttribute('data-closing', !opening);
  const sliding = slide(details, from, to);
  sliding.onfinish = () => {
    sliding.cancel();
    details.open = opening;
    details.removeAttribute('data-closing');
  };
}
