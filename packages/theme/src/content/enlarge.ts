import type { Translate } from '@octavo/manifest';

const ENLARGEABLE = 'data-oc-enlargeable';
/** Here a click means something else already, or the author wants none. */
const EXCLUDED = 'a, button, summary, label, [role=tab], [contenteditable], [usemap], .no-zoom, .medium-zoom-image';
/** An image counts as smaller than it is from this ratio on, so that rounding does not. */
const NOTICEABLE = 1.02;
/** Fitting the screen must gain this much, or the image opens at its actual size, as on a phone. */
const WORTHWHILE = 1.25;

const watched = new WeakSet<Element>();

/** With a srcset, `naturalWidth` tells only of the file that was chosen for the page. */
function largestOf(image: HTMLImageElement): { src: string; width: number } {
  const candidates = [...image.srcset.matchAll(/([^\s,]\S*)\s+(\d+)w/g)].map(([, src = '', width]) => ({
    src,
    width: Number(width),
  }));
  return candidates.sort((a, b) => b.width - a.width)[0] ?? { src: image.currentSrc, width: image.naturalWidth };
}

function createButton(label: string, onclick: () => void) {
  return Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'oc-button',
    textContent: label,
    onclick,
  });
}

function open(image: HTMLImageElement, t: Translate) {
  const { src, width } = largestOf(image);
  const large = Object.assign(new Image(), { src, width, alt: image.alt });
  const ratio = image.naturalWidth / image.naturalHeight || image.width / image.height;
  large.height = Math.round(width / ratio);
  // The file that is on the page shows until the large one has arrived.
  if (src !== image.currentSrc) large.style.backgroundImage = `url(${JSON.stringify(image.currentSrc)})`;
  large.onload = () => large.style.removeProperty('background-image');
  const dialog = Object.assign(document.createElement('dialog'), { className: 'oc-enlarged' });
  const view = Object.assign(document.createElement('div'), { tabIndex: 0, onclick: () => dialog.close() });
  const actualSize = createButton(t('octavo.image.actualSize', 'Actual size'), () =>
    showActualSize(!dialog.hasAttribute('data-actual')),
  );
  function showActualSize(on: boolean) {
    actualSize.ariaPressed = String(dialog.toggleAttribute('data-actual', on));
    view.scrollLeft = (view.scrollWidth - view.clientWidth) / 2;
  }
  const close = Object.assign(
    createButton(t('octavo.image.close', 'Close'), () => dialog.close()),
    { autofocus: true },
  );
  const bar = document.createElement('div');
  bar.append(actualSize, close);
  view.append(large);
  dialog.append(bar, view);
  dialog.ariaLabel = image.alt || t('octavo.image.enlarge', 'Enlarge image');
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();

  const fitted = Math.min(width, view.clientWidth, view.clientHeight * ratio);
  dialog.style.setProperty('--oc-image-ratio', String(ratio));
  actualSize.hidden = fitted === width;
  showActualSize(fitted < width && fitted < image.width * WORTHWHILE);
}

function mark(image: HTMLImageElement, t: Translate) {
  const isSmaller = image.width > 0 && largestOf(image).width > image.width * NOTICEABLE;
  if (isSmaller === image.hasAttribute(ENLARGEABLE)) return;
  image.toggleAttribute(ENLARGEABLE, isSmaller);
  // An image with no text is decoration, which has no place among the keyboard's stops.
  if (isSmaller && image.alt) {
    image.tabIndex = 0;
    image.setAttribute('aria-description', t('octavo.image.enlarge', 'Enlarge image'));
  } else {
    for (const name of ['tabindex', 'aria-description']) image.removeAttribute(name);
  }
}

/** Lets the reader enlarge each image in `root` for as long as it is shown smaller than it is. */
export function makeEnlargeable(root: Element, t: Translate): void {
  for (const image of root.querySelectorAll('img')) {
    if (watched.has(image) || image.closest(EXCLUDED)) continue;
    watched.add(image);
    const sizes = new ResizeObserver(() => {
      if (image.isConnected) return mark(image, t);
      // The reader has gone to another page, perhaps with the Back button.
      sizes.disconnect();
      watched.delete(image);
      document.querySelector<HTMLDialogElement>('.oc-enlarged')?.close();
    });
    sizes.observe(image);
    const enlarge = (event: Event) => {
      if (!image.hasAttribute(ENLARGEABLE) || event.defaultPrevented || document.querySelector('.oc-enlarged')) return;
      event.preventDefault();
      open(image, t);
    };
    image.addEventListener('load', () => mark(image, t));
    image.addEventListener('click', enlarge);
    image.addEventListener('keydown', (event) => (event.key === 'Enter' || event.key === ' ') && enlarge(event));
  }
}
