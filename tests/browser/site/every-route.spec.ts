import { pathsOf } from './built.ts';
import { expect, hydrated, test } from './fixture.ts';

const PARTS = 4;

test.describe.configure({ mode: 'parallel', timeout: 240_000 });

// The fixture fails a test on any console error or warning, and on any request to another host.
for (let part = 0; part < PARTS; part++) {
  test(`every route opens (${part + 1} of ${PARTS})`, async ({ page }) => {
    for (const path of pathsOf().filter((_, index) => index % PARTS === part)) {
      const response = await page.goto(path, { waitUntil: 'commit' });
      expect(response?.status(), path).toBe(200);
      await hydrated(page);
    }
  });
}
