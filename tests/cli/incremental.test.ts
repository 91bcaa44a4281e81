import { cpSync, readdirSync, rmSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { octavo, scratch, writeSite } from '../support/sites.ts';
import { codedSite } from './coded-site.ts';
import { manyDocs, read, renderedPages, snapshot } from './output.ts';
import { randomEdits } from './random-edits.ts';

function warmBuilder(site: string) {
  const root = scratch();
  const [out, cache] = [join(root, 'out'), join(root, 'cache')];
  function build() {
    const { status, stdout, stderr } = octavo('build', site, '--out', out, '--cache-dir', cache);
    expect(status, stderr).toBe(0);
    return { rendered: renderedPages(stdout), bundled: !/bundle .* unchanged/.test(stdout), stderr };
  }
  return { out, cache, build };
}

test('a rebuild does only what an edit calls for, and mends any damage', () => {
  const site = writeSite({ ...manyDocs(30), 'src/pages/quay.jsx': 'export default () => <main>Quay</main>;' });
  const { out, cache, build } = warmBuilder(site);
  expect(build().bundled).toBe(true);
  const page = join(site, 'docs/part-0/page-3.md');
  const { mtime } = statSync(page);
  writeFileSync(page, read(page).replace('const tide', 'const wave'));
  utimesSync(page, mtime, mtime);
  expect(build()).toMatchObject({ rendered: 1, bundled: false });
  expect(build()).toMatchObject({ rendered: 0, bundled: false });
  const good = snapshot(out);

  writeFileSync(join(out, 'docs/part-0/page-4/index.html'), 'overwritten');
  rmSync(join(out, 'docs/part-1'), { recursive: true });
  rmSync(join(out, '_octavo/site.json'));
  expect(build().rendered).toBe(1);
  expect(snapshot(out)).toEqual(good);

  const flipByte = (file: string) => writeFileSync(file, '?', { flag: 'r+' });
  const halve = (file: string) => truncateSync(file, statSync(file).size >> 1);
  for (const damage of [flipByte, halve]) {
    const files = readdirSync(cache, { recursive: true, encoding: 'utf8' }).map((name) => join(cache, name));
    // The list of files is what allows the output to be replaced at all.
    for (const file of files) if (statSync(file).isFile() && !file.includes('.octavo-ledger-')) damage(file);
    expect(build().bundled).toBe(true);
    expect(snapshot(out)).toEqual(good);
  }
});

test('a page is rendered from its new data, however long that takes to write', () => {
  const long = `# Long\n\n${'Some *words* of a paragraph.\n\n'.repeat(150_000)}`;
  const site = writeSite({ ...manyDocs(40), 'docs/y.md': long, 'docs/z.md': '# Ebb' });
  const { out, build } = warmBuilder(site);
  build();
  expect(read(out, 'docs/y/index.html').includes('Ebb')).toBe(true);
  // The long page gets a new pager, and is compiled again only as its data is written, after that of the others.
  writeSite({ ...manyDocs(40, 'wave'), 'docs/z.md': '# Flood' }, site);
  build();
  expect(read(out, 'docs/y/index.html').includes('Ebb')).toBe(false);
});

test('a change to anything that the bundle is made from is noticed', () => {
  const site = writeSite(codedSite);
  writeSite({ 'docs/chart.mdx': "import Chart from 'charts';\n\n<Chart />\n" }, site);
  const { out, build } = warmBuilder(site);
  build();
  expect(build()).toMatchObject({ bundled: false, stderr: expect.stringContaining('missing-module') });
  const everything = () =>
    Object.entries(snapshot(out))
      .map(([name, kind]) => (kind === 'folder' ? '' : read(out, name)))
      .join();
  for (const [files, sign] of [
    [{ 'src/css/colours.css': ':root { --imported-sheet: 1; }' }, '--imported-sheet'],
    [{ 'src/css/local.png': 'new picture' }, btoa('new picture')],
    [{ 'src/components/Gauge.js': 'export default () => <i>In place of the folder</i>;' }, 'In place of the folder'],
    [{ 'src/theme/Root.js': 'export default ({ children }) => <div id="new-root">{children}</div>;' }, 'id="new-root"'],
    [
      {
        'node_modules/charts/package.json': '{}',
        'node_modules/charts/index.js': 'module.exports = () => "Installed";',
      },
      'Installed',
    ],
  ] as const) {
    writeSite(files, site);
    build();
    expect(everything().includes(sign), sign).toBe(true);
  }
});

const SEED = Number(process.env.OCTAVO_SEED ?? 1);

// Each has rounds enough for every kind of edit.
test.each([
  ['a site', 8, false],
  ['translations', 5, true],
])(
  `after random edits to %s, a warm build is a cold one to the byte (seed ${SEED})`,
  (_, rounds, isTranslated) => {
    const site = join(scratch(), 'site');
    const edit = randomEdits(site, SEED, { isTranslated });
    const { out, build } = warmBuilder(site);
    build();
    for (let round = 0; round < Number(process.env.OCTAVO_ROUNDS ?? rounds); round++) {
      // Two warm builds to each cold one, so that an error of the first can carry over.
      const edits = [edit(), edit()];
      build();
      edits.push(edit());
      const { stderr } = build();
      // The copy also shows that the output does not depend on where the site lies.
      const copy = join(scratch(), 'elsewhere', 'site');
      cpSync(site, copy, { recursive: true });
      const cold = octavo('build', copy, '--no-cache');
      expect(snapshot(out), `round ${round}: ${edits}`).toEqual(snapshot(join(copy, 'build')));
      expect(stderr).toBe(cold.stderr);
    }
  },
  1_200_000,
);

test("an edit to one page's JavaScript changes only that page's files", () => {
  const page = (sum: string) =>
    `import Gauge from '@site/src/Gauge';\n\nThe tide is {${sum}} m: <Gauge n={${sum}} />\n`;
  const site = writeSite({
    ...Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`docs/${i}.mdx`, page(`Math.abs(${i})`)])),
    'docs/own.mdx': "import Own from '@site/src/Own';\n\n<Own n={Math.abs(1)} />\n",
    'src/Gauge.js': "import './gauge.css';\nexport default ({ n }) => <meter value={n} />;",
    'src/gauge.css': 'meter { width: 3em }',
    'src/Own.js': "export default () => <i onClick={() => alert('ebb')}>Own</i>;",
  });
  const { out, build } = warmBuilder(site);
  build();
  const before = snapshot(out);
  writeSite({ 'docs/3.mdx': page('Math.abs(-77)') }, site);
  expect(build().rendered).toBe(1);
  const after = snapshot(out);
  const changed = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  expect(changed.filter((name) => name.endsWith('.js'))).toHaveLength(2);
  expect(read(out, 'docs/3/index.html')).toContain('<meter value="77">');

  // Hosts let browsers keep scripts for ever, so one that changes must get a new name, in whatever chunk it lies.
  writeSite({ 'src/Own.js': "export default () => <i onClick={() => alert('flood')}>Own</i>;" }, site);
  build();
  const last = snapshot(out);
  expect(Object.keys(last).filter((name) => /\.js$/.test(name) && after[name] && after[name] !== last[name])).toEqual(
    [],
  );
  const copy = join(scratch(), 'elsewhere');
  cpSync(site, copy, { recursive: true });
  octavo('build', copy, '--no-cache');
  expect(last).toEqual(snapshot(join(copy, 'build')));
});
