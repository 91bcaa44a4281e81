import {
  expect,
  FAILED_REQUEST,
  follow,
  heading,
  hold,
  hydrated,
  LEFT_TO_BROWSER,
  link,
  open,
  requests,
  test,
  underEachBase,
  withoutPrefetching,
} from './fixtures.ts';
import { followsSystem, withoutSwitch } from './site.ts';

underEachBase(() => {
  test('a click fetches only the next page’s data', async ({ page, site, basePath }) => {
    await withoutPrefetching(page);
    await open(page, `${site}docs/intro`);
    const fetched = requests(page);
    await link(page, 'the long page').click();
    await expect(heading(page)).toHaveText('Long');
    await expect(page).toHaveURL(`${site}docs/long`);
    expect(fetched.filter((path) => !path.endsWith('icon.svg'))).toEqual([`${basePath}_octavo/pages/docs/long.json`]);
  });

  test('index.html leaves the address bar, and the query and hash stay', async ({ page, site }) => {
    await open(page, `${site}docs/long/index.html?a=1#the-end`);
    await expect(page).toHaveURL(`${site}docs/long?a=1#the-end`);
    await open(page, `${site}index.html`);
    await expect(page).toHaveURL(site);
    await expect(heading(page)).toHaveText('Home');
  });

  test('a route that really ends in .html keeps its ending', async ({ page, site }) => {
    await open(page, `${site}docs/legacy.html`);
    await link(page, 'Intro').click();
    await expect(heading(page)).toHaveText('Intro');
    await link(page, 'Legacy').click();
    await expect(heading(page)).toHaveText('Legacy');
    await expect(page).toHaveURL(`${site}docs/legacy.html`);
  });

  test('every spelling of an address leads to its page without a reload', async ({ page, site, expectedLogs }) => {
    expectedLogs.push(/404.*about\.html\.json/);
    await open(page, site);
    const documents = requests(page, 'document');
    for (const [written, title, shown] of [
      ['docs/long/', 'Long', 'docs/long'],
      ['about.html', 'About', 'about'],
      ['docs/intro/index.html', 'Intro', 'docs/intro'],
      ['docs/Über uns', 'Über uns', 'docs/%C3%9Cber%20uns'],
      ['docs/100%25', 'Whole', 'docs/100%25'],
      ['docs/%c3%9cber%20uns/', 'Über uns', 'docs/%C3%9Cber%20uns'],
      ['old?a=1#the-end', 'Long', 'docs/long?a=1#the-end'],
      ['owned', 'Owned by the app', 'owned'],
      ['', 'Home', ''],
    ]) {
      await follow(page, site + written);
      await expect(heading(page)).toHaveText(title);
      expect(page.url()).toBe(site + shown);
    }
    expect(documents).toEqual([]);
  });

  test('404.html works at any depth, keeps the address, and leads on', async ({ page, site, expectedLogs }) => {
    expectedLogs.push(/404.*no\/such/);
    await open(page, `${site}no/such/page?a=1`);
    await expect(heading(page)).toHaveText(/not found/i);
    await expect(page).toHaveURL(`${site}no/such/page?a=1`);
    await link(page, 'Docs').click();
    await expect(heading(page)).toHaveText('Intro');
    await page.goBack();
    await expect(heading(page)).toHaveText(/not found/i);
  });

  test('a redirect’s own file keeps the query and the hash', async ({ page, site }) => {
    await open(page, `${site}old?a=1#the-end`);
    await expect(page).toHaveURL(/docs\/long\/?\?a=1#the-end$/);
  });

  test('links are active by prefix, or exactly', async ({ page, site }) => {
    await open(page, `${site}links`);
    await expect(page.locator('a.on')).toHaveText(['By prefix', 'Exactly here']);
    await expect(link(page, 'Exactly here')).toHaveClass('own on');
    await expect(link(page, 'Exactly here')).toHaveAttribute('aria-current', 'page');
  });
});

test('a page opens at its own address with .html added, even where the host answers 404', async ({
  page,
  site,
  expectedLogs,
}) => {
  expectedLogs.push(FAILED_REQUEST);
  await page.route('**/docs/long.html', async (route) =>
    route.fulfill({ status: 404, response: await route.fetch({ url: `${site}404.html` }) }),
  );
  await open(page, `${site}docs/long.html#the-end`);
  await expect(page).toHaveURL(`${site}docs/long#the-end`);
  await expect(page.locator('#the-end')).toBeInViewport();
});

test('addresses follow the trailing-slash setting', async ({ page, serveSite }) => {
  const bare = await serveSite(followsSystem);
  await open(page, `${bare}docs/intro.html`);
  await expect(page).toHaveURL(`${bare}docs/intro`);
  await follow(page, '/docs/oars/');
  await expect(page).toHaveURL(`${bare}docs/oars`);

  const slashed = await serveSite(withoutSwitch);
  await open(page, slashed);
  await follow(page, '/docs/oars');
  await expect(page).toHaveURL(`${slashed}docs/oars/`);
});

test('a link to a missing page ends on the not-found page, and Back returns', async ({ page, site, expectedLogs }) => {
  expectedLogs.push(FAILED_REQUEST, LEFT_TO_BROWSER);
  await open(page, `${site}about`);
  await follow(page, '/gone');
  await expect(heading(page)).toHaveText(/not found/i);
  await expect(page).toHaveURL(`${site}gone`);
  await page.goBack();
  await expect(heading(page)).toHaveText('About');
});

test('a link to a file is left to the browser', async ({ page, site, expectedLogs }) => {
  expectedLogs.push(/404.*plain/, LEFT_TO_BROWSER);
  await open(page, site);
  await follow(page, '/plain.html');
  await expect(heading(page)).toHaveText('A static file');
});

test('a replacing link leaves no entry in the history, nor does a link to the page itself', async ({ page, site }) => {
  await open(page, site);
  await link(page, 'Links').click();
  await expect(heading(page)).toHaveText('Links');
  await link(page, 'Exactly here').click();
  await link(page, 'Replacing').click();
  await expect(heading(page)).toHaveText('About');
  await page.goBack();
  await expect(heading(page)).toHaveText('Home');
});

test('clicks that ask for something else are left to the browser', async ({ page, site }) => {
  await open(page, site);
  const taken = await page.evaluate(() => {
    const isTaken = (attributes, init) => {
      const anchor = Object.assign(document.createElement('a'), { href: '/about', ...attributes });
      let prevented: boolean | undefined;
      const last = (event) => {
        prevented = event.defaultPrevented;
        event.preventDefault();
      };
      addEventListener('click', last, { once: true });
      document.body
        .appendChild(anchor)
        .dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, ...init }));
      return prevented;
    };
    const events = [{ ctrlKey: true }, { metaKey: true }, { shiftKey: true }, { altKey: true }, { button: 1 }];
    const links = [
      { target: '_blank' },
      { download: 'a' },
      { href: 'mailto:desk@example.org' },
      { href: '/a.pdf' },
      { contentEditable: 'true' },
    ];
    return [
      ...events.map((init) => isTaken({}, init)),
      ...links.map((attributes) => isTaken(attributes, {})),
      isTaken({}, {}),
    ];
  });
  expect(taken).toEqual([...Array(10).fill(false), true]);
});

test('the old page and its address stay until the next has loaded', async ({ page, site }) => {
  const release = await hold(page, '**/pages/about.json');
  await open(page, `${site}links?a=1`);
  await follow(page, '/about');
  await expect(page.getByTestId('progress')).toBeAttached();
  await expect(page.locator('output')).toHaveText(/^\/links\/?\?a=1$/);
  await expect(page.locator('samp')).toHaveText(/^\/links\/?$/);
  release();
  await expect(heading(page)).toHaveText('About');
});

test('when clicks race, the last wins', async ({ page, site }) => {
  const release = await hold(page, '**/pages/about.json');
  await open(page, site);
  await follow(page, '/about');
  await follow(page, '/docs/long');
  await expect(heading(page)).toHaveText('Long');
  const late = page.waitForEvent('requestfinished', (request) => request.url().endsWith('about.json'));
  release();
  await late;
  await page.waitForTimeout(100);
  await expect(page).toHaveURL(`${site}docs/long`);
  await page.goBack();
  await expect(heading(page)).toHaveText('Home');
});

test('Back overtakes a click that is still loading', async ({ page, site }) => {
  const release = await hold(page, '**/pages/about.json');
  await open(page, site);
  await follow(page, '/docs/long');
  await expect(heading(page)).toHaveText('Long');
  await follow(page, '/about');
  await page.goBack();
  await expect(heading(page)).toHaveText('Home');
  release();
  await page.waitForTimeout(200);
  await expect(heading(page)).toHaveText('Home');
  await expect(page.getByTestId('progress')).toHaveCount(0);
});

test('the progress bar waits 200 ms, starts at 0.08, trickles by 0.02 each 800 ms, and fills at the end', async ({
  page,
  site,
}) => {
  const release = await hold(page, '**/pages/about.json');
  await page.clock.install();
  await page.goto(site);
  await hydrated(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  const bar = page.getByTestId('progress');
  const shows = (value) => expect(bar).toHaveAttribute('data-props', JSON.stringify({ value, speed: 200 }));
  await follow(page, '/about');
  await page.clock.runFor(199);
  await expect(bar).toHaveCount(0);
  await page.clock.runFor(1);
  await shows(0.08);
  await page.clock.runFor(799);
  await shows(0.08);
  await page.clock.runFor(1);
  await shows(0.1);
  release();
  await shows(1);
  await page.clock.runFor(200);
  await expect(bar).toHaveCount(0);
});

test('the route-change hook hears of the first page and of each address, with the head up to date', async ({
  page,
  site,
}) => {
  await open(page, `${site}docs/intro`);
  await link(page, 'the long page').click();
  await link(page, 'Down').click();
  const first = new URL(await page.evaluate(() => performance.getEntriesByType('navigation')[0].name)).pathname;
  await expect
    .poll(() => page.evaluate(() => window.changes))
    .toEqual([
      [first, undefined, 'Intro | Harbour'],
      ['/docs/long', first, 'Long | Harbour'],
      ['/docs/long#the-end', '/docs/long', 'Long | Harbour'],
    ]);
});
