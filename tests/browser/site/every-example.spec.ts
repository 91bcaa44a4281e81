// Walks through all examples in one page load, as a reader does.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ElementHandle, Page } from '@playwright/test';
import { exampleNames, pathOfExample } from './built.ts';
import { pasteHtml, selectText } from './driver.ts';
import { documentOf, expect, follow, runExample, test } from './fixture.ts';

const PARTS = 2;

/** The blocks that a showcase's sample lacks, pasted at its end. Each holds a word of its own. */
const MORE_BLOCKS =
  '<p></p><ul><li>bulleted<ol><li>nested</li></ol></li></ul><blockquote>quoted</blockquote>' +
  '<pre><code>coded</code></pre><table><tr><td>celled</td></tr></table><p>last</p>';

const OPENS_A_FORM = ['Link', 'Edit the link'];
/** Their buttons select a place, or read the document, so a second press shows nothing new. */
const CHANGES_NOTHING = ['concepts/focus', 'hooks/use-helpers'];
/** Their own tests press each button. */
const CANNOT_BE_UNDONE = ['blog/annotations', 'concepts/external-update'];

/** Runs in the page before its own scripts, and records what is started and not yet ended. */
function trackResources() {
  const open = new Map();
  const track = (owner, start, end, keyOf) => {
    for (const name of [start, end]) {
      const original = owner[name];
      owner[name] = function (...args) {
        const result = original.apply(this, args);
        const key = keyOf.call(this, args, result);
        if (key && name === start) open.set(key, `${start} on ${location.pathname}`);
        else open.delete(key);
        return result;
      };
    }
  };
  track(
    document,
    'addEventListener',
    'removeEventListener',
    ([type, listener]) => type === 'selectionchange' && listener,
  );
  track(window, 'setInterval', 'clearInterval', ([id], started) => started ?? id);
  track(BroadcastChannel.prototype, 'postMessage', 'close', function () {
    return this;
  });

  let frames = 0;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    frames++;
    return request(callback);
  };
  window.resources = async () => {
    frames = 0;
    await new Promise((resolve) => request(() => request(resolve)));
    return { open: [...open.values()], frames, elements: document.body.childElementCount };
  };
}

/** A word from each block, each with a cursor after it and selected, and then everything. */
async function placesIn(page: Page, editor: ElementHandle) {
  const words = await editor.evaluate((element) => {
    const kinds = new Map();
    for (const block of element.querySelectorAll('p, h2, h3, pre')) {
      let kind = '';
      for (let node = block; node !== element; node = node.parentElement)
        kind += node.tagName + (node.dataset.taskList ?? '-');
      const word = block.textContent.match(/[a-z]{4,}/gi)?.find((each) => element.textContent.split(each).length === 2);
      if (word) kinds.set(kind, word);
    }
    return [...kinds.values()];
  });
  return [
    ...words.map((word) => ({ name: `after "${word}"`, go: () => selectText(editor, word, true) })),
    ...words.slice(-1).map((word) => ({ name: `on "${word}"`, go: () => selectText(editor, word) })),
    { name: 'on everything', go: () => editor.focus().then(() => page.keyboard.press('ControlOrMeta+a')) },
  ];
}

/** What the example shows, once it has rendered. */
const look = (frame: ElementHandle, label?: string) =>
  frame.evaluate(async (element, label) => {
    await new Promise(requestAnimationFrame);
    const nameOf = (button) => button.ariaLabel ?? button.textContent;
    const enabled = [...element.querySelectorAll('button:enabled:not([class])')];
    const box = enabled.find((button) => nameOf(button) === label)?.getBoundingClientRect();
    return {
      buttons: enabled.map(nameOf),
      centre: box && [box.x + box.width / 2, box.y + box.height / 2],
      doc: String(element.querySelector('.ProseMirror').pmViewDesc.node),
      shown: `${element.innerHTML} ${getSelection()}`,
      focus: document.activeElement.closest('.ProseMirror') ? 'editor' : document.activeElement.localName,
    };
  }, label);

/** It takes handles, because a locator finds its element anew for each of these thousands of calls. */
async function pressEveryButton(page: Page, name: string, frame: ElementHandle, editor: ElementHandle) {
  const { doc: start } = await look(frame);
  for (const place of await placesIn(page, editor)) {
    await place.go();
    for (const label of (await look(frame)).buttons.filter((each) => !/^(Undo|Redo|Post)/.test(each))) {
      await place.go();
      const before = await look(frame, label);
      if (!before.centre) continue;
      await page.mouse.click(...before.centre);
      const after = await look(frame);

      const where = `${name}: ${label}, ${place.name}`;
      const opensForm = name.startsWith('showcase/') && OPENS_A_FORM.includes(label);
      expect.soft(after.focus, where).toBe(opensForm ? 'input' : 'editor');
      if (!CHANGES_NOTHING.includes(name)) expect.soft(after.shown !== before.shown, `${where} acts`).toBe(true);

      if (opensForm) await page.keyboard.press('Escape');
      for (let tries = 0, { doc } = after; tries < 3 && doc !== start; tries++) {
        await page.keyboard.press('ControlOrMeta+z');
        doc = await documentOf(editor);
      }
    }
  }
}

test.describe.configure({ mode: 'parallel', timeout: 300_000 });
// Tall enough for any example, and too narrow for the sidebar, which would be most of the work of each frame.
test.use({ viewport: { width: 800, height: 1000 } });

for (let part = 0; part < PARTS; part++) {
  test(`every enabled button acts and keeps the focus, and examples leave nothing behind (${part + 1} of ${PARTS})`, async ({
    page,
  }) => {
    await page.addInitScript(trackResources);
    await follow(page, '/chat');
    const atRest = { ...(await page.evaluate(() => window.resources())), frames: 0 };

    for (const name of exampleNames().filter((_, index) => index % PARTS === part)) {
      await follow(page, pathOfExample(name));
      const { frame, editor } = await runExample(page, name);
      await frame.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
      if (CANNOT_BE_UNDONE.includes(name)) continue;

      if (/^(showcase|home)\//.test(name)) {
        await editor.focus();
        await pasteHtml(editor, MORE_BLOCKS);
        // A pause ends the history's group, so that no undo takes the paste back.
        await page.waitForTimeout(550);
      }
      if (name === 'extensions/positioner' || (await frame.getByRole('button').count()) > 0)
        await pressEveryButton(page, name, await frame.elementHandle(), await editor.elementHandle());
      await editor.press('x');
    }

    await follow(page, '/chat');
    await expect.poll(() => page.evaluate(() => window.resources())).toEqual(atRest);
  });
}

test('every example has a test of its own', () => {
  const specs = readdirSync(import.meta.dirname).filter(
    (file) => /\.spec\.ts$/.test(file) && !file.startsWith('every-'),
  );
  const source = specs.map((file) => readFileSync(join(import.meta.dirname, file), 'utf8')).join();
  expect(exampleNames().filter((name) => !source.includes(`'${name}'`))).toEqual([]);
});
