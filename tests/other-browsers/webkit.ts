// WebKitGTK's MiniBrowser, through the few commands of W3C WebDriver that the journeys need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { scratch } from '../support/sites.ts';
import type { Driver, Launch } from './driver.ts';

const KEYS = { Control: '\uE009', Enter: '\uE007', Escape: '\uE00C', ArrowRight: '\uE014', ArrowDown: '\uE015' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** MiniBrowser has no headless mode, so it gets a display of its own. */
async function startDisplay() {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', '1400x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(createInterface(xvfb.stdout), 'line');
  return { name: `:${number}`, stop: () => xvfb.kill() };
}

async function launch({ program, proxy, onError }: Launch): Promise<Driver> {
  const [display, port] = [await startDisplay(), await freePort()];
  const env = {
    PATH: process.env.PATH,
    HOME: scratch(),
    LANG: 'C.UTF-8',
    DISPLAY: display.name,
    NO_AT_BRIDGE: '1',
  };
  const server = spawn(program, [`--port=${port}`], { env });
  const stop = () => [server.kill(), display.stop()];
  process.once('exit', stop);
  for (const output of [server.stdout, server.stderr]) {
    createInterface(output).on('line', (line) => /CONSOLE (\w+ )?ERROR/.test(line) && onError(line));
  }

  async function send(method: string, path: string, body?: object) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(45_000) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request).catch((cause) => {
      throw new Error(`WebKitWebDriver did not answer ${method} ${path}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}. ${value.message}`);
    return value;
  }
  await expect(() => send('GET', '/status')).toPass();
  const alwaysMatch = {
    proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['localhost', '127.0.0.1'] },
    timeouts: { implicit: 30_000 },
    'webkitgtk:browserOptions': { args: ['--automation', '--enable-write-console-messages-to-stdout=true'] },
  };
  const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch } }).catch((thrown) => {
    stop();
    throw thrown;
  });
  const session = `/session/${sessionId}`;
  const post = (command: string, body = {}) => send('POST', `${session}/${command}`, body);
  const keyboard = (actions: object[]) => post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  const together = (keys: string[]) => [
    ...keys.map((value) => ({ type: 'keyDown', value })),
    ...keys.toReversed().map((value) => ({ type: 'keyUp', value })),
  ];

  return {
    goto: (url) => post('url', { url }),
    back: () => post('back'),
    // It waits for an element that is still sliding in.
    click: (selector) =>
      expect(async () => {
        const [element] = Object.values(await post('element', { using: 'css selector', value: selector }));
        await post(`element/${element}/click`);
      }).toPass({ timeout: 30_000 }),
    type: (text) => keyboard([...text].flatMap((key) => together([key]))),
    press: (keys) => keyboard(together(keys.split('+').map((key) => KEYS[key] ?? key))),
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    // The window's toolbar keeps it from being narrower, and the command would wait for ever.
    resize: (width, height) => post('window/rect', { width: Math.max(width, 480), height }),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}

/** Now and then the driver never answers the request for a session. No page has been loaded then, so it is started anew. */
export const launchWebKit = (options: Launch) =>
  launch(options)
    .catch(() => launch(options))
    .catch(() => launch(options));
