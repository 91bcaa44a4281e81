import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { writeSite } from '../../support/sites.ts';
import { test as base, expect, fixture, MOBILE, visit } from './sites.ts';

interface Received {
  call: string;
  headers: Record<string, unknown>;
  body?: unknown;
}

const UPLOAD = 'a pot\r\n\0';
const BEARER = { authorization: 'Bearer YOUR_TOKEN' };

/** What the page of each operation must send, in whatever way. */
const EXPECTED: Record<string, Received> = {
  'find-pots': {
    call:
      'GET /v1/pots/a%2Fb%20c%27%3F%23%C3%A9/.1.2;glaze=r,1,g,2?q=1%2B1%3D2%20%26%20%24HOME%20%60id%60%20%22x%22&tag=a&tag=b' +
      '&ids=12345678901234567890,2&any=a%7Cb&filter%5Bfired%5D%5Bafter%5D=2020&where=%7B%22a%22%3A%5B1%5D%7D&api%20key=YOUR_API_KEY',
    headers: { authorization: `Basic ${btoa('USERNAME:PASSWORD')}`, 'x-note': 'it\'s "$(id)" \\ `x`' },
  },
  'add-pot': {
    call: 'POST /v1/pots',
    headers: { ...BEARER, 'content-type': 'application/json' },
    body: { name: `it's "$HOME" \`id\` \${x} \\n\n</script> é😀\u2028`, fired: true, lid: null, sizes: [1.5, -2] },
  },
  'exact-json': {
    call: 'PUT /v1/pots',
    headers: { ...BEARER, 'content-type': 'application/json' },
    body: `{\n  "id": 12345678901234567890,\n  "__proto__": "\`\${x}\` ''' \\\\"\n}`,
  },
  form: {
    call: 'PATCH /v1/pots',
    headers: { ...BEARER, 'content-type': 'application/x-www-form-urlencoded' },
    body: 'name=%40a%20b%26c%3Dd%27&tag=x&tag=y&size%5Bcm%5D=3',
  },
  'plain-text': {
    call: 'POST /v1/notes',
    headers: { ...BEARER, 'content-type': 'text/plain' },
    body: "@note 'é' \\ \"\x01\t`",
  },
  multipart: {
    call: 'POST /v1/photos',
    headers: { ...BEARER, 'content-type': 'multipart/form-data' },
    body: { caption: '@me; type=x "é" <it\'s>', details: '{"a":"b\\"; \\\\"}', photo: UPLOAD },
  },
  'whole-file': { call: 'PUT /v1/photos', headers: { ...BEARER, 'content-type': 'image/png' }, body: UPLOAD },
  cookies: { call: 'DELETE /v1/cookies', headers: { cookie: 'session=a%3B%20b' } },
};

async function describe(request: IncomingMessage): Promise<Received> {
  const bytes = await buffer(request);
  const { authorization, cookie, referer, 'x-note': note, 'content-type': type = '' } = request.headers;
  let body: unknown = String(bytes) || undefined;
  if (type.startsWith('multipart')) {
    const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
    body = Object.fromEntries(
      await Promise.all([...form].map(async ([name, part]) => [name, await new Response(part).text()])),
    );
  } else if (request.method === 'POST' && type === 'application/json') body = JSON.parse(String(bytes));
  const headers = { authorization, cookie, referer, 'x-note': note, 'content-type': type.split(';')[0] || undefined };
  return { call: `${request.method} ${request.url}`, headers, body };
}

const test = base.extend<{ received: Received[] }, { api: { docs: string; received: Received[] } }>({
  api: [
    async ({ serveSite }, use) => {
      const received: Received[] = [];
      const server = createServer(async (request, response) => {
        if (request.method !== 'OPTIONS') received.push(await describe(request));
        if (request.url === '/v1/closed') return response.end();
        response.setHeader('access-control-allow-origin', '*');
        response.setHeader('access-control-allow-methods', '*');
        response.setHeader('access-control-allow-headers', request.headers['access-control-request-headers'] ?? '');
        if (request.url === '/v1/moved' && request.method === 'GET')
          response.writeHead(307, { location: '/v1/elsewhere' });
        else response.setHeader('content-type', 'application/json');
        response.end('{"id":12345678901234567890,"html":"<b>"}');
      }).listen(0, '127.0.0.1');
      await once(server, 'listening');
      const files = fixture('openapi');
      files['api.yaml'] = files['api.yaml'].replace(
        'SERVER',
        `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      );
      await use({ docs: `${await serveSite(files)}docs/`, received });
      server.close();
    },
    { scope: 'worker' },
  ],
  async received({ api }, use) {
    api.received.length = 0;
    await use(api.received);
  },
});

const run = promisify(execFile);

/** Each makes one program of the samples, and returns its files and the command that runs it. */
const PROGRAMS: Record<string, (samples: string[]) => [Record<string, string>, string, ...string[]]> = {
  curl: (samples) => [{ 'all.sh': samples.join('\n') }, 'bash', '-e', 'all.sh'],
  JavaScript: (samples) => [
    Object.fromEntries([
      ['all.mjs', samples.map((_, index) => `await import('./${index}.mjs');`).join('\n')],
      ...samples.map((sample, index) => [`${index}.mjs`, sample]),
    ]),
    process.execPath,
    'all.mjs',
  ],
  Python: (samples) => [{ 'all.py': samples.join('\n') }, 'python3', 'all.py'],
  Go: (samples) => [
    Object.fromEntries([
      ['go.mod', 'module samples\ngo 1.21\n'],
      ['z.go', 'package main\nfunc main() {}\n'],
      // Each file's init runs, in the order of their names.
      ...samples.map((sample, index) => [`s${index}.go`, sample.replace('func main()', 'func init()')]),
    ]),
    ...(['go', 'run', '-trimpath', '.'] as const),
  ],
};

for (const [language, programOf] of Object.entries(PROGRAMS)) {
  test(`the ${language} samples send what the description says`, async ({ page, api, received }) => {
    test.slow();
    test.skip(
      language === 'Python' && spawnSync('python3', ['-c', 'import requests']).status !== 0,
      'needs python3 with requests',
    );
    const samples: string[] = [];
    await visit(page, `${api.docs}guide`);
    for (const name of Object.keys(EXPECTED)) {
      samples.push(
        await page.evaluate(
          async ([url, label]) => {
            const html = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
            return html.querySelector(`[data-label="${label}"] code`)?.textContent ?? '';
          },
          [`${api.docs}api/${name}`, language],
        ),
      );
    }
    const [files, program, ...args] = programOf(samples);
    const cwd = writeSite({ ...files, 'upload.bin': UPLOAD });
    await run(program, args, { cwd, env: { ...process.env, no_proxy: '127.0.0.1' } });
    expect(received).toEqual(Object.values(EXPECTED));
  });
}

async function openForm(page: Page) {
  await page.getByRole('button', { name: 'Try it' }).click();
  const dialog = page.getByRole('dialog', { name: 'Try it' });
  await dialog.waitFor();
  return dialog;
}

test('Try it sends the same, when asked, and keeps credentials in memory alone', async ({
  page,
  context,
  api,
  received,
}) => {
  const { cookies: _, ...sendable } = EXPECTED;
  await context.addCookies([{ name: 'own', value: 'cookie', url: 'http://127.0.0.1' }]);
  await visit(page, `${api.docs}api/find-pots`);
  for (const [index, name] of Object.keys(sendable).entries()) {
    if (index > 0) await page.locator(`.oc-page-side a[href$="/${name}"]`).click();
    await expect(page.locator(`.oc-page-side [aria-current][href$="/${name}"]`)).toBeVisible();
    const dialog = await openForm(page);
    if (name === 'find-pots') {
      await dialog.getByLabel('Username').fill('USERNAME');
      await dialog.getByLabel('Password').fill('PASSWORD');
      await dialog.getByLabel('api key').fill('YOUR_API_KEY');
      await expect(dialog.locator('header')).toContainText('api%20key=***');
    }
    // The later operations have it from this one.
    if (name === 'add-pot') await dialog.getByLabel('Bearer').fill('Bearer YOUR_TOKEN ');
    for (const input of await dialog.locator('[type=file]').all()) {
      await input.setInputFiles(join(writeSite({ 'upload.bin': UPLOAD }), 'upload.bin'));
    }
    expect(received).toHaveLength(index);
    await dialog.getByRole('button', { name: 'Send' }).click();
    await expect(dialog.getByRole('region', { name: 'Response' })).toContainText(
      '"id": 12345678901234567890, "html": "<b>"',
    );
    await page.keyboard.press('Escape');
  }
  expect(received).toEqual(Object.values(sendable));

  const stored = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, history.state, document.cookie, location.href]),
  );
  expect(stored).not.toMatch(/YOUR_|PASSWORD/);
  await visit(page, page.url());
  await expect((await openForm(page)).getByLabel('Bearer')).toHaveValue('');
});

test('Try it explains a CORS failure and what it cannot send, and follows no redirect', async ({
  page,
  api,
  received,
  expectedLogs,
}) => {
  expectedLogs.push(/CORS policy|ERR_FAILED/);
  async function send(name: string) {
    await visit(page, `${api.docs}api/${name}`);
    const dialog = await openForm(page);
    await dialog.getByLabel('stage').selectOption(name === 'cookies' ? 'v2' : 'v1');
    await dialog.getByRole('button', { name: 'Send' }).click();
    return dialog;
  }
  await expect(await send('closed')).toContainText(`Access-Control-Allow-Origin: ${new URL(api.docs).origin}`);
  await expect(await send('moved')).toContainText('It was not followed');
  await expect(await send('cookies')).toContainText(/do not let a page send Cookie: session.*200/);
  expect(received.map(({ call }) => call)).toEqual(['GET /v1/closed', 'GET /v1/moved', 'DELETE /v2/cookies']);
});

test('only the pages of an API load its code, and the form only when it is opened', async ({ page, api }) => {
  const loaded: Promise<string>[] = [];
  page.on('response', (response) => /\.(js|css)$/.test(response.url()) && loaded.push(response.text()));
  const code = async () => (await Promise.all(loaded)).join();
  await visit(page, `${api.docs}guide`);
  expect(await code()).not.toContain('oc-api-try');
  await visit(page, `${api.docs}api/add-pot`);
  expect(await code()).toContain('oc-api-try');
  expect(await code()).not.toContain('no-referrer');
  await openForm(page);
  expect(await code()).toContain('no-referrer');
});

test('samples stand beside the text where there is room, in the language last chosen', async ({ page, api }) => {
  const boxOf = async (selector: string) => (await page.locator(selector).boundingBox()) ?? { x: 0, width: 0 };
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, `${api.docs}api/add-pot`);
  const text = await boxOf('.oc-api-details');
  expect((await boxOf('.oc-api-samples')).x).toBeGreaterThan(text.x + text.width);
  await page.getByRole('tab', { name: 'Python' }).click();

  await page.setViewportSize(MOBILE);
  await visit(page, `${api.docs}api/find-pots`);
  await expect(page.getByRole('tab', { name: 'Python' })).toHaveAttribute('aria-selected', 'true');
  expect((await boxOf('.oc-api-samples')).x).toBe((await boxOf('.oc-api-details')).x);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(MOBILE.width);
});

test('a link to a field opens the folds around it', async ({ page, api }) => {
  await visit(page, `${api.docs}api/add-pot`);
  const field = page.locator('[id="body.glaze.saltGrams"]');
  await expect(field).toBeHidden();
  await visit(page, `${api.docs}guide`);
  await visit(page, `${api.docs}api/add-pot#body.glaze.saltGrams`);
  await expect(field).toBeInViewport();
});

test('search finds an operation by its path, its id and its fields', async ({ page, api }) => {
  for (const [query, title] of [
    ['/pots/{name}', 'Find pots'],
    ['addPot', 'Add a pot'],
    ['refusalReason', 'Add a pot'],
  ]) {
    await visit(page, `${api.docs}../search?q=${encodeURIComponent(query)}`);
    await expect(page.getByRole('main').getByRole('link').first()).toContainText(title);
  }
});

test('axe finds nothing on an operation, in its form, or on the overview', async ({ page, api }) => {
  test.slow();
  async function check(mode: string) {
    await page.evaluate((theme) => {
      document.documentElement.dataset.theme = theme;
      for (const details of document.querySelectorAll('details')) details.open = true;
      for (const animation of document.getAnimations()) animation.finish();
    }, mode);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id} at ${nodes.map((node) => node.target)}`)).toEqual([]);
  }
  await visit(page, `${api.docs}api`);
  await check('light');
  await visit(page, `${api.docs}api/add-pot`);
  await check('light');
  await check('dark');
  await openForm(page);
  await check('dark');
});
