import { expect, test, visit } from './sites.ts';

test('the list shows previews, and pages to older ones', async ({ page, handbook }) => {
  await visit(page, `${handbook}blog`);
  const titles = page.getByRole('main').getByRole('heading');
  await expect(titles).toHaveText(['Journal', 'The paste has thawed', 'Frost on the boards']);
  await expect(page.getByRole('link', { name: /^Read more/ })).toHaveAttribute('href', '/blog/2024/03/01/thaw');
  await page.getByRole('link', { name: 'Older entries' }).click();
  await expect(titles.last()).toHaveText('The doors open');
  await expect(page.getByRole('link', { name: 'Newer entries' })).toHaveAttribute('href', '/blog');
});

for (const timezoneId of ['Pacific/Honolulu', 'Pacific/Auckland']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('a post has its date, authors, neighbour and the recent posts', async ({ page, handbook }) => {
      await visit(page, `${handbook}blog/2023/12/31/opening`);
      await page.getByRole('link', { name: 'Newer post' }).click();
      await page.getByRole('link', { name: 'Newer post The paste has thawed' }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('The paste has thawed');
      await expect(page.locator('time')).toHaveText('March 1, 2024');
      await expect(page.getByText('1 min read')).toBeVisible();
      await expect(page.locator('.oc-author strong')).toHaveText(['Editorial desk', 'Press room']);
      const recent = page.getByRole('navigation', { name: 'Recent posts' });
      await expect(recent.locator('[aria-current]')).toHaveText('The paste has thawed');
    });
  });
}

test('the archive, tags and authors each lead to their posts', async ({ page, handbook }) => {
  await visit(page, `${handbook}blog`);
  const main = page.getByRole('main');
  await page.getByRole('link', { name: 'Tags', exact: true }).click();
  await expect(main.getByRole('heading', { level: 1 })).toHaveText('Tags');
  await main.getByRole('link', { name: /seasons/ }).click();
  await expect(main.getByRole('heading')).toHaveText(['2 posts tagged with "seasons"', /paste/, /Frost/]);

  await page.getByRole('link', { name: 'Authors', exact: true }).click();
  await expect(main.getByRole('listitem')).toHaveText([/Editorial desk.*2 posts/, /Press room.*2 posts/]);
  await main.getByRole('link', { name: 'Editorial desk' }).click();
  await expect(main.getByRole('heading')).toHaveText(['Editorial desk', /paste/, /Frost/]);

  await page.getByRole('link', { name: 'Archive' }).click();
  await expect(main.locator('h2, li')).toHaveText(['2024', /thawedMar 1/, /Frost/, '2023', /openDec 31/]);
});

test('on a right-to-left page, a count stays before its noun', async ({ page, handbook }) => {
  for (const [path, phrase] of [
    ['blog/2024/03/01/thaw', '1 min read'],
    ['blog/archive', '3 posts'],
    ['blog/tags/seasons', '2 posts tagged with "seasons"'],
    ['search?q=thawed', '1 result'],
  ]) {
    await visit(page, handbook + path);
    const [count, noun] = await page.getByText(phrase, { exact: true }).evaluate(({ firstChild }) => {
      document.dir = 'rtl';
      return [0, 2].map((offset) => {
        const letter = new Range();
        letter.setStart(firstChild, offset);
        letter.setEnd(firstChild, offset + 1);
        return letter.getBoundingClientRect().x;
      });
    });
    expect(count, phrase).toBeLessThan(noun);
  }
});
