export const CONTENT_ID = 'oc-content';
export const ANNOUNCER_ID = 'oc-announcer';

/** The page's own `<main>` leaves out its sidebar, so it is the better place to start reading. */
export function mainContent(): HTMLElement | null {
  return document.querySelector<HTMLElement>(`#${CONTENT_ID} main`) ?? document.getElementById(CONTENT_ID);
}

/** Focuses any element, without scrolling, and without leaving it focusable by a click. */
export function moveFocus(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.toggleAttribute('data-oc-focus', true);
    const release = () => {
      element.removeAttribute('tabindex');
      element.removeAttribute('data-oc-focus');
    };
    element.addEventListener('blur', release, { once: true });
  }
  element.focus({ preventScroll: true });
}
