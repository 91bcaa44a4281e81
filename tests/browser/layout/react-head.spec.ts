import { expect, test } from '../../support/browser.ts';

const files = `
-- octavo.yaml --
title: Harbour
tagline: Notes on boats
-- docs/intro.md --
# Intro

[Tides](/tides)
-- src/theme/Root.js --
export default ({ children }) => <><style>{'b{color:red}'}</style><meta name="author" content="Ada" />{children}</>;
-- src/pages/tides.js --
import Link from '@docusaurus/Link';
import Layout from '@theme/Layout';
import { useId, useState } from 'react';

export default function Tides() {
  const [isShown, setShown] = useState(true);
  const isBroken = typeof location !== 'undefined' && location.search === '?mismatch';
  return (
    <Layout title="Given to Layout">
      {isShown && (
        <>
          <title>{'Tides & <moons>'}</title>
          <meta name="description" content="High and low" />
          <link rel="canonical" href="https://example.org/tides" />
          <link rel="license" href="/docs/intro" />
        </>
      )}
      <main>
        <svg><title>Chart</title></svg>
        <button type="button" onClick={() => setShown(!isShown)}>Toggle</button>
        <p id={useId()}>{isBroken ? 'Browser' : 'Server'}</p>
        <Link to="/docs/intro">Leave</Link>
      </main>
    </Layout>
  );
}
`;

const readHead = (page) =>
  page.evaluate(() => {
    const values = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => !element.closest('svg'))
        .map((element) => {
          const value = element.getAttribute('content') ?? element.getAttribute('href') ?? element.textContent;
          return element.parentElement === document.head ? value : `${value}, in the body`;
        });
    return {
      title: values('title'),
      description: values('meta[name=description]'),
      canonical: values('link[rel=canonical]'),
      author: values('meta[name=author]'),
    };
  });

const OF_TIDES = {
  title: ['Tides & <moons>'],
  description: ['High and low'],
  canonical: ['https://example.org/tides'],
  author: ['Ada'],
};
const OF_INTRO = { title: ['Intro | Harbour'], description: ['Tides'], canonical: ['/docs/intro'], author: ['Ada'] };

async function open(page, url: string) {
  await page.goto(url);
  await page.locator('html[data-has-hydrated=true]').waitFor({ state: 'attached' });
}

test('React’s own head elements are prerendered in the head, in place of the page’s', async ({
  browser,
  serveSite,
}) => {
  const context = await browser.newContext({ javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto(`${await serveSite(files)}tides`);
  expect(await readHead(page)).toEqual(OF_TIDES);
  await expect(page.locator('head link[rel=license], #oc-root style, main svg title')).toHaveCount(3);
  await context.close();
});

test('they stand once, for as long as they are rendered', async ({ page, serveSite }) => {
  await open(page, `${await serveSite(files)}tides`);
  expect(await readHead(page)).toEqual(OF_TIDES);
  await expect(page.locator('link[rel=license]')).toHaveCount(1);
  await page.getByRole('button', { name: 'Toggle', exact: true }).click();
  await expect
    .poll(() => readHead(page))
    .toMatchObject({ title: ['Given to Layout | Harbour'], canonical: ['/tides'] });
  await page.getByRole('button', { name: 'Toggle', exact: true }).click();
  await expect.poll(() => readHead(page)).toEqual(OF_TIDES);
  await page.getByRole('link', { name: 'Leave' }).click();
  await expect.poll(() => readHead(page)).toEqual(OF_INTRO);
  await page.goBack();
  await expect.poll(() => readHead(page)).toEqual(OF_TIDES);
});

test('none is left behind when hydration fails', async ({ page, serveSite, expectedLogs }) => {
  expectedLogs.push(/React error #418/);
  await open(page, `${await serveSite(files)}tides?mismatch`);
  await expect(page.getByText('Browser', { exact: true })).toBeVisible();
  await expect.poll(() => readHead(page)).toEqual(OF_TIDES);
  await page.getByRole('link', { name: 'Leave' }).click();
  await expect.poll(() => readHead(page)).toEqual(OF_INTRO);
});
