import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** Runs axe on the page as it is, in each mode, and names what it finds. */
export async function violations(page: Page, place: string) {
  const found: string[] = [];
  for (const mode of ['light', 'dark']) {
    await page.evaluate((theme) => {
      document.documentElement.dataset.theme = theme;
      for (const animation of document.getAnimations()) animation.finish();
    }, mode);
    const options = { resultTypes: ['violations'], iframes: false };
    const results = await new AxeBuilder({ page }).setLegacyMode().options(options).analyze();
    for (const { id, nodes } of results.violations) {
      found.push(`${place}, ${mode}: ${id} at ${nodes.map((node) => node.target)}`);
    }
  }
  return found;
}
