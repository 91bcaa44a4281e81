import {
  expect,
  FAILED_REQUEST,
  heading,
  link,
  open,
  requests,
  setConnection,
  test,
  underEachBase,
} from './fixtures.ts';

underEachBase(() => {
  test('a link in sight is fetched once, and its click needs nothing more', async ({ page, site, basePath }) => {
    const fetched = requests(page, 'fetch');
    const data = `${basePath}_octavo/pages/docs/long.json`;
    await open(page, `${site}docs/intro`);
    await expect.poll(() => fetched).toContain(data);
    await link(page, 'the long page').click();
    await expect(heading(page)).toHaveText('Long');
    expect(fetched.filter((path) => path === data)).toHaveLength(1);
  });
});

test('a page full of links fetches 24 of them, those of its text first', async ({ page, site }) => {
  const fetched = requests(page, 'fetch');
  const pages = () => fetched.filter((path) => path.includes('/pages'));
  await open(page, `${site}docs/many/list`);
  await expect.poll(() => pages().length).toBe(24);
  await page.waitForTimeout(400);
  expect(pages()).toHaveLength(24);
  expect(pages()).not.toContain('/_octavo/pages/blog.json');
});

test('pointing at a link loads its code, unless the link opts out', async ({ page, site }) => {
  const fetched = requests(page);
  await open(page, `${site}links`);
  await link(page, 'Replacing').hover();
  await expect.poll(() => fetched).toContain('/_octavo/pages/described.json');
  expect(fetched.join()).not.toMatch(/described[^,]*\.js(,|$)/);
  await link(page, 'React page').hover();
  await expect.poll(() => fetched.join()).toMatch(/described[^,]*\.js(,|$)/);
  expect(fetched).not.toContain('/_octavo/pages/about.json');
});

for (const connection of [{ effectiveType: '2g' }, { effectiveType: 'slow-2g' }, { saveData: true }]) {
  test(`nothing is prefetched with ${JSON.stringify(connection)}`, async ({ page, site }) => {
    await setConnection(page, connection);
    const fetched = requests(page, 'fetch');
    await open(page, `${site}docs/intro`);
    await link(page, 'the long page').hover();
    await page.waitForTimeout(500);
    expect(fetched).toEqual([]);
  });
}

test('a failed prefetch is not held against the click', async ({ page, site, expectedLogs }) => {
  expectedLogs.push(FAILED_REQUEST);
  await page.route('**/docs/long.json', (route) => route.abort(), { times: 1 });
  const failure = page.waitForEvent('requestfailed');
  await open(page, `${site}docs/intro`);
  await failure;
  const documents = requests(page, 'document');
  await link(page, 'the long page').click();
  await expect(heading(page)).toHaveText('Long');
  expect(documents).toEqual([]);
});
