/** Puts text on the clipboard, and tells whether that worked. If not, the element that shows it stays selected. */
export async function copyText(text: string, shownIn: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages served over plain HTTP have no clipboard API.
    getSelection()?.selectAllChildren(shownIn);
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    if (copied) getSelection()?.removeAllRanges();
    return copied;
  }
}

/** How long a button says how the copying went, in milliseconds. */
export const COPIED_MS = 1500;
