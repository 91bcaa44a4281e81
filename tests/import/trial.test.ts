import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildSite, octavo, scratch, writeSite } from '../support/sites.ts';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const classic = (more = '') => `export default { title: 'Harbour', presets: ['classic'], ${more} };`;

test('plugins run as they did, and those that cannot are set aside and listed', async () => {
  const site = writeSite(readFileSync(new URL('fixtures/plugins.txtar', import.meta.url), 'utf8'));
  const report = join(scratch(), 'report.md');
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('HARBOUR_TOKEN', 'the first token');
  const { status, stdout, stderr } = octavo('import', site, '--report', report);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const config = read(site, 'octavo.yaml');
  const outcome = [stdout, config, read(site, 'weather.plugin.mjs'), read(report)].join('-- --\n');
  await expect(outcome).toMatchFileSnapshot('fixtures/plugins.expected.txt');

  writeFileSync(join(site, 'octavo.yaml'), config.replace('  - docusaurus-plugin-lighthouse\n', ''));
  vi.stubEnv('HARBOUR_TOKEN', 'the second token');
  const page = read(buildSite(site, '--strict'), 'docs/intro/index.html');
  expect(page).toContain('CALM SEAS.');
  const tags = {
    weather: 'flood gale content',
    depth: 'deep',
    plain: 'as data',
    secret: 'the second token',
    port: 'from port',
  };
  for (const [name, content] of Object.entries(tags)) expect(page).toContain(`content="${content}" name="${name}"`);
}, 300_000);

test('all is said to be carried over only after a build has passed', () => {
  const files = { 'docusaurus.config.js': classic(), 'docs/a.md': '# A\n' };
  expect(octavo('import', writeSite(files), '--no-build').stdout).not.toContain('Everything');
  expect(octavo('import', writeSite(files)).stdout).toContain('Everything was carried over.');

  const failing = 'export default function Home() {\n  throw new Error("no tide table");\n}\n';
  const { stdout } = octavo('import', writeSite({ ...files, 'src/pages/index.js': failing }));
  expect(stdout).toMatch(
    /The trial build failed\..*\n\n1 thing to do.*\n\n1\. Mend.*\n +src\/pages\/index\.js:2: .*no tide table/,
  );
}, 300_000);

test('a variable that the site both sets and reads is not listed', () => {
  const site = writeSite({
    'docusaurus.config.js': classic(),
    'docs/a.md': '# A\n',
    'src/a.css':
      ':root { --ifm-toc-link-color: red; }\n:root { --ifm-menu-color: red; }\n.a { color: var(--ifm-toc-link-color); }',
  });
  expect(octavo('import', site, '--no-build').stdout.match(/^ +src.*/gm)).toEqual(['   src/a.css:2: --ifm-menu-color']);
});

test("--report keeps a file of the user's", () => {
  const site = writeSite({ 'docusaurus.config.js': classic(), 'README.md': '# Mine\n' });
  expect(octavo('import', site, '--report', join(site, 'README.md'))).toMatchObject({ status: 2 });
  expect(read(site, 'README.md')).toBe('# Mine\n');
});

test("a site's code keeps what webpack, Infima and its plugins gave it", async () => {
  const site = writeSite(readFileSync(new URL('fixtures/code.txtar', import.meta.url), 'utf8'));
  const outcome = [octavo('import', site).stdout, read(site, 'octavo.yaml'), read(site, 'src/css/octavo.css')];
  await expect(outcome.join('-- --\n')).toMatchFileSnapshot('fixtures/code.expected.txt');

  const out = buildSite(site);
  expect(read(out, 'owner/index.html')).toContain('<i>port</i>');
  expect(read(out, 'berths/index.html')).toContain('<h1>12 berths</h1>');
  expect(read(out, 'docs/intro/index.html')).toMatch(/Tide: 4 m.*<b>12 berths/s);
  const sheets = readdirSync(join(out, '_octavo/app')).flatMap((name) =>
    name.endsWith('.css') ? read(out, '_octavo/app', name) : [],
  );
  for (const rule of [
    ':is(.footer,.oc-footer) .seal{',
    '}.footer a{',
    '.flag{',
    '.rope{',
    '.quay{',
    '--ifm-color-emphasis-600:',
  ])
    expect(sheets.join()).toContain(rule);
}, 300_000);
