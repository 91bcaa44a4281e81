import { expect, KINDS, test, visit } from './sites.ts';

const BLOG_CODE = /\/blog-slots[^/]*\.js/;

test("the blog's code comes with its first page, and not before", async ({ page, request, handbook }) => {
  const asked: string[] = [];
  page.on('request', (each) => asked.push(each.url()));
  await visit(page, handbook + KINDS.doc);
  expect(asked.filter((url) => BLOG_CODE.test(url) || /\/commands[^/]*\.js/.test(url))).toEqual([]);
  await page
    .getByRole('banner')
    .getByRole('link', { name: /Blog|Journal/ })
    .click();
  await expect(page.locator('.oc-post-preview').first()).toBeVisible();
  expect(asked.filter((url) => BLOG_CODE.test(url))).toHaveLength(1);

  const html = await (await request.get(handbook + KINDS.blogList)).text();
  expect(html).toContain('class="oc-post-preview"');
  expect(html).toMatch(BLOG_CODE);
});

test("a blog's slot can be wrapped, and used on any page", async ({ page, request, serveSite }) => {
  const site = await serveSite({
    'octavo.yaml': 'title: Mill\nurl: https://example.org\ndocs: false\napp: src/app.jsx\n',
    'blog/2024-01-01-thaw.md': '# Thaw\n\nThe race runs again.\n',
    'src/app.jsx': `import app from '@octavo/cli/app';
const PostPage = (props) => <><p>Wrapped</p><app.slots.PostPage {...props} /></>;
export default { ...app, slots: { ...app.slots, PostPage } };`,
    'src/pages/index.jsx': `import { useSlots } from '@octavo/layout';
export default function Home() {
  const { Author } = useSlots();
  return <main><Author name="The desk" /></main>;
}`,
  });
  for (const [path, text] of Object.entries({ '': 'The desk', 'blog/2024/01/01/thaw': 'The race runs again.' })) {
    expect(await (await request.get(site + path)).text()).toContain(`>${text}<`);
    await visit(page, site + path);
    await expect(page.getByRole('main').getByText(text)).toBeVisible();
  }
  await expect(page.getByText('Wrapped')).toBeVisible();
});
