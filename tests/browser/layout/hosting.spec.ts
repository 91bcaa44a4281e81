import { expect, test } from '../../support/browser.ts';

const SITE = `
-- octavo.yaml --
contentSecurityPolicy:
  scriptSources: [wasm-unsafe-eval, "blob:"]
scripts: [/probe.js]
redirects:
  - {from: [/docs/intro.html, /docs/Intro], to: /docs/intro}
-- docs/intro.md --
# Intro

[Next](next.md)
-- docs/next.md --
# Next
-- static/probe.js --
const worker = new Worker(URL.createObjectURL(new Blob(['postMessage("worker")'], { type: 'text/javascript' })));
window.probe = Promise.all([
  new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))),
  WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])).then(() => 'wasm'),
]);
`;

test("a policy's extra sources let workers and WebAssembly run", async ({ page, serveSite }) => {
  const response = await page.goto(`${await serveSite(SITE)}docs/intro`);
  expect(response.headers()['content-security-policy']).toContain('script-src');
  expect(await page.evaluate(() => window.probe)).toEqual(['worker', 'wasm']);
});

for (const old of ['docs/intro.html', 'docs/Intro']) {
  test(`${old} shows the page, which works`, async ({ page, serveSite }) => {
    await page.goto((await serveSite(SITE)) + old);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Intro');
    await page.locator('article').getByRole('link', { name: 'Next' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Next');
  });
}
