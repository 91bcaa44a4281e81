// `npm test`: installs what the checks need, and runs them all. Name steps to run only those:
// `npm test -- go browser`.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from './find-browser.mjs';
import { attempt, fail, install, root, run } from './run.mjs';

const GOLANGCI_VERSION = '2.12.2';
const GO_PACKAGES = ['./go/...', './go/examples/docsearch/...'];
const GENERATED = [
  'packages/manifest/schema.json',
  'packages/manifest/src/generated.ts',
  'packages/manifest/octavo.schema.json',
];

const pnpm = install();
const turbo = (...args) => run([...pnpm, 'turbo', 'run', ...args, '--output-logs=errors-only']);

function installBrowser() {
  if (findBrowser()) return;
  const apt = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', '--non-interactive', 'apt-get'];
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  const isDebian = attempt(['grep', '-qx', 'ID=debian', '/etc/os-release'], { stdio: 'ignore' }).status === 0;
  if (isDebian && attempt([...apt, 'update', '-qq']).status === 0) {
    ['chromium-headless-shell', 'chromium'].some(
      (name) => attempt([...apt, 'install', '-y', '-qq', name], { env }).status === 0,
    );
  }
  if (!findBrowser()) run([...pnpm, 'playwright', 'install', 'chromium']);
}

/** Compiling the linter takes two minutes, so conda-forge's build is used where micromamba can fetch it. */
function goLinter() {
  const prefix = join(root, 'node_modules/.cache', `golangci-lint-${GOLANGCI_VERSION}`);
  const program = join(prefix, 'bin/golangci-lint');
  const create = [
    'create',
    '--yes',
    '--prefix',
    prefix,
    '--override-channels',
    '--channel',
    'conda-forge',
    `golangci-lint=${GOLANGCI_VERSION}`,
  ];
  if (!existsSync(program)) attempt(['micromamba', ...create], { stdio: 'ignore' });
  return existsSync(program)
    ? [program]
    : ['go', 'run', `github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v${GOLANGCI_VERSION}`];
}

const steps = {
  // It comes before the build, which would write these files anew.
  generated() {
    const read = () => GENERATED.map((file) => readFileSync(join(root, file), 'utf8'));
    const before = read();
    turbo('generate', '--force');
    const stale = read().flatMap((text, i) => (text === before[i] ? [] : GENERATED[i]));
    if (stale.length > 0)
      fail(`These were out of date with the Go types, and have been written anew: ${stale.join(', ')}`);
  },
  build: () => turbo('build'),
  lint() {
    const unformatted = run(['gofmt', '-l', 'go'], { stdio: 'pipe' }).stdout;
    if (unformatted) fail(`Run gofmt -w on:\n${unformatted}`);
    run(['go', 'vet', ...GO_PACKAGES]);
    run([...goLinter(), 'run', ...GO_PACKAGES]);
    run([...pnpm, 'biome', 'ci', '--error-on-warnings']);
  },
  types: () => turbo('typecheck'),
  go() {
    run(['go', 'test', '-race', ...GO_PACKAGES]);
    // Its tests of every lexer are too slow for the race detector, and skip under it.
    run(['go', 'test', './go/internal/highlight']);
  },
  unit() {
    installBrowser();
    run([...pnpm, 'vitest', 'run']);
  },
  browser() {
    installBrowser();
    run([...pnpm, 'playwright', 'test']);
  },
};

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !Object.hasOwn(steps, name));
if (unknown) fail(`There is no step "${unknown}". The steps are: ${Object.keys(steps).join(', ')}.`);
if (!process.env.OCTAVO_CORPUS) console.log('OCTAVO_CORPUS is not set, so the tests on real sites will be skipped.');

for (const [name, step] of Object.entries(steps)) {
  if (chosen.length > 0 && !chosen.includes(name) && name !== 'build') continue;
  const start = Date.now();
  console.log(`\n== ${name}`);
  step();
  console.log(`== ${name} passed in ${Math.round((Date.now() - start) / 1000)} s`);
}
