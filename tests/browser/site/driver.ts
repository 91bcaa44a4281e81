import type { ElementHandle, Locator, Page } from '@playwright/test';
import { slowDown } from '../../support/browser.ts';
import { pathOfExample } from './built.ts';
import { test as base, documentOf, expect, follow, runExample } from './fixture.ts';

/**
 * Gives all of a worker's tests one tab, since loading the editor's code is most of the cost of each. Every test ends by
 * leaving its example, so it also fails if that logs an error after real use.
 */
export const test = base.extend<object, { tab: Page }>({
  tab: [
    async ({ browser, siteUrl }, use) => {
      const context = await browser.newContext({ baseURL: siteUrl });
      const tab = await context.newPage();
      await slowDown(tab);
      await use(tab);
      await context.close();
    },
    { scope: 'worker' },
  ],
  async context({ tab }, use) {
    await use(tab.context());
    // Those that watched this test's logs.
    for (const event of ['console', 'weberror', 'request']) tab.context().removeAllListeners(event);
  },
  async page({ tab }, use) {
    await use(tab);
    for (const other of tab.context().pages()) if (other !== tab) await other.close();
    await tab.mouse.move(0, 0);
    await follow(tab, '/chat');
    await tab.locator('[data-example]').waitFor({ state: 'detached' });
  },
});

/** Selects the first place where a text stands, or puts the cursor after it, and waits for the toolbar to follow. */
export function selectText(editor: Locator | ElementHandle, text: string, collapse = false) {
  return editor.evaluate(
    async (element, [text, collapse]) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (walker.nextNode() && !walker.currentNode.textContent.includes(text));
      const node = walker.currentNode;
      const start = node.textContent.indexOf(text);
      if (start < 0) throw new Error(`The editor does not hold "${text}".`);
      element.focus({ preventScroll: true });
      getSelection().setBaseAndExtent(node, collapse ? start + text.length : start, node, start + text.length);
      document.dispatchEvent(new Event('selectionchange'));
      await new Promise(requestAnimationFrame);
    },
    [text, collapse],
  );
}

export function pasteHtml(editor: Locator, html: string) {
  return editor.evaluate((element, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, html);
}

/** Opens the page of an example, with the cursor at the end of its editor, and returns the ways to use it. */
export async function openExample(page: Page, name: string) {
  await follow(page, pathOfExample(name));
  const { frame, editor } = await runExample(page, name);
  await editor.focus();
  // Just after it gets the focus, ProseMirror takes back any move of the cursor to the start.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 30)));
  await page.keyboard.press('ControlOrMeta+End');

  const button = (label: string) => frame.getByRole('button', { name: label, exact: true });
  async function key(...keys: string[]) {
    for (const each of keys) {
      await page.keyboard.press(each);
      // The browser moves the cursor itself, and tells the editor later.
      if (/Arrow|Home|End/.test(each)) await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  return {
    frame,
    editor,
    button,
    key,
    output: frame.locator('output'),
    options: frame.getByRole('option'),
    /** A line feed presses Enter. */
    type: (text: string) => page.keyboard.type(text),
    /** Types over whatever the editor holds. */
    async write(text: string) {
      await editor.focus();
      await key('ControlOrMeta+a', 'Backspace');
      await page.keyboard.type(text);
    },
    select: (text: string) => selectText(editor, text),
    cursorAfter: (text: string) => selectText(editor, text, true),
    paste: (html: string) => pasteHtml(editor, html),
    /** Clicks a button, which must leave the focus in the editor. */
    async press(label: string) {
      await button(label).click();
      await expect(editor).toBeFocused();
    },
    holds: (document: string, target = editor) => expect.poll(() => documentOf(target)).toBe(document),
    contains: (text: string) => expect.poll(() => documentOf(editor)).toContain(text),
  };
}
