// Debian has no geckodriver, and Playwright asks for more of WebDriver BiDi than Firefox ESR has, so Puppeteer drives it.
import puppeteer, { type KeyInput } from 'puppeteer-core';
import type { Driver, Launch } from './driver.ts';

export async function launchFirefox({ program, proxy, onError }: Launch): Promise<Driver> {
  const [host, port] = proxy.split(':');
  const extraPrefsFirefox = {
    'network.proxy.type': 1,
    'network.proxy.http': host,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': host,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
  };
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: program,
    extraPrefsFirefox,
    timeout: 90_000,
  });
  // In the first tab, the address bar has the focus.
  const page = await browser.newPage();
  page.on('pageerror', (error) => onError(String(error)));
  page.on('console', (message) => message.type() === 'error' && onError(message.text()));
  return {
    goto: (url) => page.goto(url),
    back: () => page.evaluate('history.back()'),
    click: (selector) => page.locator(selector).click(),
    type: (text) => page.keyboard.type(text),
    async press(combination) {
      const keys = combination.split('+') as KeyInput[];
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
