// `npm test`: installs what the checks need, and runs them all. Name steps to run only those:
// `npm test -- go browser`.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, fail, GO_OPTIONS, GO_PACKAGES, goTest, install, root, run, runMeanwhile } from './run.mjs';

const GOLANGCI_VERSION = '2.12.2';
const STEPS_WITH_BROWSER = ['unit', 'browser', 'other-browsers'];
const GENERATED = [
  'packages/manifest/schema.json',
  'packages/manifest/src/generated.ts',
  'packages/manifest/octavo.schema.json',
  'packages/cli/src/service/protocol.ts',
  'docs/docs/octavo-yaml.md',
  'docs/docs/diagnostic-codes.md',
];

const pnpm = install();
const turbo = (...args) => run([...pnpm, 'turbo', 'run', ...args, '--output-logs=errors-only']);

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
    run(['go', 'vet', ...GO_PACKAGES], GO_OPTIONS);
    run([...goLinter(), 'run', ...GO_PACKAGES], GO_OPTIONS);
    run([...pnpm, 'biome', 'ci', '--error-on-warnings']);
    run([...pnpm, 'knip', '--no-progress']);
  },
  types: () => turbo('typecheck'),
  go() {
    goTest('-race', ...GO_PACKAGES);
    // Its long tests on one goroutine are too slow for the race detector, and skip under it.
    goTest('./go/internal/compile/highlight');
  },
  unit() {
    run([process.execPath, 'scripts/install-nginx.mjs']);
    run([...pnpm, 'vitest', 'run']);
  },
  browser: () => run([...pnpm, 'playwright', 'test']),
  'other-browsers': () => run([...pnpm, 'playwright', 'test', '--config', 'tests/other-browsers']),
};

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !Object.hasOwn(steps, name));
if (unknown) fail(`There is no step "${unknown}". The steps are: ${Object.keys(steps).join(', ')}.`);
if (!process.env.OCTAVO_CORPUS) console.log('OCTAVO_CORPUS is not set, so the tests on real sites will be skipped.');

const isChosen = (name) => chosen.length === 0 || chosen.includes(name) || name === 'build';
const others = isChosen('other-browsers') ? ['--others'] : [];
const browserInstalled =
  STEPS_WITH_BROWSER.some(isChosen) &&
  runMeanwhile([process.execPath, 'scripts/install-browser.mjs', ...others, ...pnpm]);

for (const name of Object.keys(steps).filter(isChosen)) {
  if (STEPS_WITH_BROWSER.includes(name)) await browserInstalled;
  const start = Date.now();
  console.log(`\n== ${name}`);
  steps[name]();
  console.log(`== ${name} passed in ${Math.round((Date.now() - start) / 1000)} s`);
}
