// What a site's code can do while it is prerendered.
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { octavo, octavoc, scratch, writeSite } from '../support/sites.ts';
import { manyDocs, read, renderedPages, snapshot } from './output.ts';

afterEach(() => vi.unstubAllEnvs());

function builderOf(site: string) {
  const [out, cache] = [join(scratch(), 'out'), scratch()];
  return { out, cache, build: (...flags) => octavo('build', site, '--out', out, '--cache-dir', cache, ...flags) };
}

/** Pages that take this long are worth a further thread. */
const DAWDLE = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15)';

test('slow pages are shared among threads, and are all there', () => {
  const docs = manyDocs(320);
  const { out, build } = builderOf(
    writeSite({
      ...docs,
      'src/theme/Root.js': `const thread = Math.random();
        export default ({ children }) => { ${DAWDLE}; return <div data-thread={thread}>{children}</div>; };`,
    }),
  );
  expect(build().status).toBe(0);
  const threads = Object.keys(docs).map((name) => {
    const html = read(out, name.replace('.md', '/index.html'));
    expect(html).toContain(`The tide of page ${/(\d+)\.md/.exec(name)?.[1]}.`);
    return /data-thread="(.*?)"/.exec(html)?.[1];
  });
  expect(new Set(threads).size).toBeGreaterThanOrEqual(Math.min(2, availableParallelism()));
});

describe('a build fails, names the page and keeps the output, for', () => {
  // The environment chooses the fault, so that one bundle serves for all.
  const site = writeSite(`
-- docs/a.md --
# A
-- src/fault.js --
export function misbehave(place) {
  if (process.env.PLACE !== place) return;
  return {
    exit: () => process.exit(0),
    loop() { for (;;); },
    rejection: () => void Promise.reject(new Error('no tide table')),
    timer: () => void setTimeout(() => { throw new Error('no tide table'); }),
    wait: () => new Promise(() => {}),
    log: () => ['one', 'two', 'three'].forEach((word) => console.log(word)),
  }[process.env.FAULT]();
}
-- src/theme/Root.js --
import { misbehave } from '../fault.js';
misbehave('app');
export default ({ children }) => { if (process.env.SLOW) ${DAWDLE}; return children; };
-- src/pages/tide.js --
import { misbehave } from '../fault.js';
await misbehave('module');
export default function Tide() { misbehave('component'); return <p>Tide</p>; }
`);
  const { out, build } = builderOf(site);
  let good: object;
  const buildWith = (fault: string, place: string) => {
    vi.stubEnv('FAULT', fault).stubEnv('PLACE', place);
    return build();
  };

  beforeAll(() => {
    expect(build().status).toBe(0);
    good = snapshot(out);
  });

  test.each([
    ['exit', 'component', /Could not render \/tide: .*process\.exit\(0\)/],
    ['exit', 'module', /Could not render \/tide: .*process\.exit\(0\)/],
    ['exit', 'app', /Could not load the site's app and theme: .*process\.exit\(0\)/],
    ['rejection', 'component', /Could not render \/tide: a promise was rejected.*no tide table/],
    ['rejection', 'module', /Could not render \/tide: a promise was rejected.*no tide table/],
    ['rejection', 'app', /Could not load the site's app and theme: a promise was rejected/],
    ['timer', 'component', /Could not render \/tide: no tide table/],
    ['wait', 'module', /Could not render \/tide: .*can never settle/],
    ['loop', 'component', /Could not render \/tide: .*limit of 4 seconds\.\n.*OCTAVO_PAGE_TIMEOUT/],
  ])('%s in the %s', (fault, place, message) => {
    if (fault === 'loop') vi.stubEnv('OCTAVO_PAGE_TIMEOUT', '4');
    const { status, stderr } = buildWith(fault, place);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(snapshot(out)).toEqual(good);
  });

  test('but not for logging, which is all shown', () => {
    expect(buildWith('log', 'component')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/one\ntwo\nthree/),
    });
  });

  test('an exit on one of several threads', () => {
    writeSite(manyDocs(320), site);
    vi.stubEnv('SLOW', '1');
    const { status, stderr } = buildWith('exit', 'component');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Could not render \/tide: .*process\.exit/)]);
  });
});

test('pages follow the variables that they read, and no value is stored', () => {
  const site = writeSite({
    'docs/a.md': '# A',
    'src/pages/api.js': `const { API } = process.env;
      export default () => <p>{\`api=\${API} \${process.env[['TOK', 'EN'].join('')] ? 'signed in' : 'anonymous'}\`}</p>;`,
  });
  const { out, cache, build } = builderOf(site);
  function pageWith(variables: Record<string, string | undefined>) {
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    const { status, stdout, stderr } = build();
    expect(status, stderr).toBe(0);
    return [/<p>api=(.*?)<\/p>/.exec(read(out, 'api/index.html'))?.[1], renderedPages(stdout) > 0];
  }
  expect(pageWith({ API: 'staging' })).toEqual(['staging anonymous', true]);
  expect(pageWith({ API: 'prod' })).toEqual(['prod anonymous', true]);
  expect(pageWith({ UNREAD: 'new' })).toEqual(['prod anonymous', false]);
  // A build that does not render the page must not forget what it read.
  writeSite({ 'docs/a.md': '# A\n\nMore.' }, site);
  pageWith({});
  expect(pageWith({ TOKEN: 'hunter2hunter2' })).toEqual(['prod signed in', true]);
  for (const dir of [out, cache]) {
    const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    expect(files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes('hunter2'))).toEqual(
      [],
    );
  }
});

test('a page whose rendered head says noindex is not in the sitemap, llms.txt or llms-full.txt', () => {
  const hidden = "import Hide from '@site/src/Hide.js';\n\n# Guide\n\n<Hide />\n\n---\nurl: x\n\nSecret\n";
  const site = writeSite({
    'octavo.yaml': 'url: https://example.org',
    'docs/open.md': '# Open',
    'docs/one.mdx': hidden,
    'docs/two.mdx': hidden,
    'src/Hide.js': `import Head from '@docusaurus/Head';
      export default () => <Head><meta name="robots" content="noindex, nofollow" /></Head>;`,
    'src/pages/native.js': 'export default () => <p><meta name="robots" content="noindex" />Text</p>;',
    'src/pages/shown.js': 'export default () => <p><meta name="robots" content="noarchive" />Text</p>;',
  });
  const { out, build } = builderOf(site);
  function listed(...flags: string[]) {
    const { status, stderr } = build(...flags);
    expect(status, stderr).toBe(0);
    const names = ['open', 'one', 'two', 'native', 'shown'];
    const [sitemap, list, texts] = ['sitemap.xml', 'llms.txt', 'llms-full.txt'].map((file) =>
      names.filter((name) => read(out, file).includes(`/${name}`)).join(),
    );
    expect(read(out, 'llms-full.txt')).not.toContain('Secret');
    expect(texts).toBe(sitemap.replace(',shown', ''));
    return [sitemap, list];
  }
  expect(listed()).toEqual(['open,shown', 'open']);
  expect(listed()).toEqual(['open,shown', 'open']);
  writeSite({ 'docs/two.mdx': '# Guide\n' }, site);
  expect(listed()).toEqual(['open,two,shown', 'open,two']);

  const manifest = join(scratch(), 'manifest');
  expect(octavoc('compile', site, '--out', manifest).status).toBe(0);
  expect(listed('--manifest', manifest)).toEqual(['open,two,shown', 'open,two']);

  const own = '- [One](https://example.org/docs/one.md)\n';
  writeSite({ 'static/llms.txt': own }, site);
  expect(listed()).toEqual(['open,two,shown', 'one']);
});

test('a Node that cannot run Vite is refused with the reason', () => {
  const engines = (file: string) => JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8')).engines.node;
  const range = '^20.19.0 || >=22.12.0';
  const manifests = ['../../package.json', '../../packages/cli/package.json', '../node_modules/vite/package.json'];
  expect(manifests.map(engines)).toEqual([range, range, range]);

  function runAs(version: string) {
    const pretend = `Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    vi.stubEnv('NODE_OPTIONS', `--import=data:text/javascript,${pretend}`);
    return octavo('--version');
  }
  expect(runAs('22.11.0')).toMatchObject({ status: 1, stderr: expect.stringMatching(/needs Node 22\.12.*22\.11\.0/) });
  expect(['20.18.3', '20.19.0', '21.7.3', '22.12.0', '23.0.0'].map((version) => runAs(version).status)).toEqual([
    1, 0, 1, 0, 0,
  ]);
});
