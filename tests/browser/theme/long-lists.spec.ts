// A page holds only the start of a list that many pages share, and gets the rest in the browser.
import { expect, test, visit } from './sites.ts';

const VERSIONS = Array.from({ length: 24 }, (_, i) => `${24 - i}.0`);
const COUNT = 104;

function crowded() {
  const files = {
    'octavo.yaml': 'blog: {sidebarCount: ALL}\nnavbar: {items: [{type: docsVersionDropdown}]}',
    'versions.json': JSON.stringify(VERSIONS),
    'docs/start.md': '# Start',
    'docs/sum.mdx': "import Depth from '@site/src/Depth';\n\n<Depth metres={Math.abs(-3)} />",
    'src/Depth.js': "import './depth.css';\nexport default ({ metres }) => <b className='depth'>{metres} m</b>;",
    'src/depth.css': '.depth { padding-top: 7px }',
  };
  for (const version of VERSIONS) {
    files[`versioned_docs/version-${version}/a.md`] = '# First\n\n[Sum](/docs/next/sum)';
    files[`versioned_docs/version-${version}/b.md`] = `---\nslug: b-${version}\n---\n# Second`;
  }
  for (let n = 100; n < 100 + COUNT; n++) {
    files[`docs/buoys/${n}.mdx`] = `# Buoy ${n}\n\n<DocCardList />`;
    files[`blog/${1800 + n}-01-01-log.md`] = `# Log ${n}`;
  }
  return files;
}

test('long lists are whole once the page has come to life', async ({ page, serveSite }) => {
  const url = await serveSite(crowded());
  const prerendered = async (path: string) => (await page.request.get(url + path)).text();

  expect(await prerendered('docs/next/buoys/100')).not.toContain('<strong>Buoy 203');
  await visit(page, `${url}docs/next/buoys/202`);
  await expect(page.locator('.oc-card')).toHaveCount(COUNT - 1);
  await expect(page.locator('.oc-card').last()).toContainText('Buoy 203');

  expect(await prerendered('blog/2003/01/01/log')).not.toContain('Log 100');
  await visit(page, `${url}blog/1900/01/01/log`);
  await expect(page.locator('.oc-recent [aria-current=page]')).toHaveText('Log 100');

  expect(await prerendered('docs/b-24.0')).not.toContain('/docs/1.0');
  await visit(page, `${url}docs/b-24.0`);
  await page.getByRole('banner').getByRole('button', { name: '24.0' }).click();
  await page.getByRole('link', { name: '1.0', exact: true }).click();
  await expect(page).toHaveURL(`${url}docs/1.0/b-1.0`);
});

test("a page's own script brings its styles when the reader comes from another page", async ({ page, serveSite }) => {
  await visit(page, `${await serveSite(crowded())}docs/a`);
  await page.getByRole('link', { name: 'Sum' }).click();
  await expect(page.getByText('3 m')).toHaveCSS('padding-top', '7px');
});
