// `npm run release -- X.Y.Z`: makes and tests a release. It commits, tags and publishes nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { changelogProblem } from './releasing/changelog.mjs';
import { isVersion, setVersion, versionedFiles } from './releasing/version.mjs';
import { checkTools, fail, install, readArguments, root, run } from './run.mjs';

const USAGE = `Usage: npm run release -- X.Y.Z

Checks the changelog, sets the version, packs for every platform, runs the install tests on
the tarballs, and prints the commands that publish them.`;

const [version] = readArguments(USAGE, {}, 1).positionals;
const tags = [`v${version}`, `go/v${version}`];
const git = (...args) => run(['git', ...args], { stdio: 'pipe' }).stdout;

function check() {
  if (!isVersion(version)) fail(`"${version}" is not a version. Write one such as 1.2.0 or 1.2.0-beta.1.`);
  const [major] = version.split('.');
  const [, moduleMajor = '1'] = /^module .*\/v(\d+)$/m.exec(readFileSync(join(root, 'go/go.mod'), 'utf8')) ?? [];
  if (major !== '0' && major !== moduleMajor)
    fail(`Go takes ${tags[1]} only from a module whose path ends in /v${major}.`);
  if (git('tag', '--list', ...tags)) fail(`${version} has been tagged already. Choose a new version.`);

  const problem = changelogProblem(readFileSync(join(root, 'CHANGELOG.md'), 'utf8'), version);
  if (problem) fail(`CHANGELOG.md is not ready: ${problem}.`);

  // The tarballs must hold what the tags will. An earlier try may have set the version already.
  const expected = new Set(['CHANGELOG.md', ...versionedFiles(root).keys()].map((name) => `M ${name}`));
  const changes = git('status', '--porcelain').split('\n').filter(Boolean);
  const stray = changes.filter((line) => !expected.has(line.trim().replace(/^M+ +/, 'M ')));
  if (stray.length > 0) fail(`Commit or remove these changes first:\n${stray.join('\n')}`);
  checkTools();
}

check();
setVersion(root, version);
const pnpm = install();
run([process.execPath, 'scripts/pack.mjs']);
run([process.execPath, 'scripts/install-browser.mjs', ...pnpm]);
run([...pnpm, 'vitest', 'run', 'tests/packaging'], { env: { OCTAVO_TARBALLS: join(root, 'tarballs') } });

const channel = version.includes('-') ? ' --tag next' : '';
const commands = [
  `git commit --all --message "Release ${version}"`,
  ...tags.map((tag) => `git tag ${tag}`),
  ...readdirSync(join(root, 'packages')).map(
    (name) => `npm publish ./tarballs/octavo-${name}-${version}.tgz --access public${channel}`,
  ),
  `git push --atomic origin HEAD ${tags.join(' ')}`,
];
console.log(
  `\n${version} is packed and tested. To publish it, run:\n\n${commands.map((line) => `  ${line}`).join('\n')}`,
);
