import { expect, test, visit } from './sites.ts';

test('the copy button of a transcript copies its commands alone', async ({ page, context, serveSite }) => {
  const site = await serveSite({ 'docs/kiln.md': '```console\n$ kiln fire\nFiring\n$ kiln cool\nCold\n```\n' });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, `${site}docs/kiln`);
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  const copied = () => clipboard.evaluate((real) => real.readText());
  const copy = page.getByRole('button', { name: 'Copy code to clipboard' });

  await copy.press('Enter');
  await expect.poll(copied).toBe('kiln fire\nkiln cool');

  await clipboard.evaluate((real) => real.writeText(''));
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await copy.press('Enter');
  await expect.poll(copied).toBe('kiln fire\nkiln cool');
});
