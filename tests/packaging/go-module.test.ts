// What a Go programmer gets from the repository, which a git URL on this machine stands in for.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test, vi } from 'vitest';
import { repository, scratch, writeSite } from '../support/sites.ts';
import { run, userEnv } from './commands.ts';

const REPOSITORY = 'github.com/octavo-docs/octavo';
const MODULE = `${REPOSITORY}/go`;
const { version } = JSON.parse(readFileSync(join(repository, 'packages/cli/package.json'), 'utf8'));

const PROGRAM = `package main

import (
	"context"
	"fmt"
	"log"
	"testing/fstest"

	"${MODULE}/compiler"
)

func main() {
	files := fstest.MapFS{"docs/intro.md": {Data: []byte("# Ahoy")}}
	site, diagnostics, err := compiler.Compile(context.Background(), files, compiler.Options{})
	if err != nil || len(diagnostics) > 0 {
		log.Fatal(err, diagnostics)
	}
	for _, page := range site.Pages {
		fmt.Println(page.Meta().Path, page.Meta().Title)
	}
}
`;

const origin = scratch();
const [sharedCache, proxy] = run('go', ['env', 'GOMODCACHE', 'GOPROXY']).split('\n');
const env = {
  ...userEnv,
  GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: `url.${pathToFileURL(origin)}.insteadOf`,
  GIT_CONFIG_VALUE_0: `https://${REPOSITORY}`,
  GIT_ALLOW_PROTOCOL: 'file',
  GONOPROXY: REPOSITORY,
  GOSUMDB: 'off',
  GOWORK: 'off',
  // A module cache of its own keeps this made-up release out of the user's, which still supplies the dependencies.
  GOMODCACHE: scratch(),
  GOPROXY: `${pathToFileURL(join(sharedCache, 'cache/download'))},${proxy}`,
  GOFLAGS: '-modcacherw -trimpath',
  GOBIN: scratch(),
};

// With an empty build cache, Go compiles every dependency.
vi.setConfig({ testTimeout: 300_000 });

beforeAll(() => {
  const listed = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard', 'go'], {
    cwd: repository,
  });
  for (const name of listed.split('\0').filter(Boolean)) cpSync(join(repository, name), join(origin, name));
  const identity = ['-c', 'user.name=Release', '-c', 'user.email=release@example.org', '-c', 'commit.gpgSign=false'];
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Release'], ['tag', `go/v${version}`]]) {
    run('git', [...identity, ...args], { cwd: origin });
  }
});

test('a new module compiles a site from memory', () => {
  const options = { cwd: writeSite({ 'main.go': PROGRAM }), env };
  run('go', ['mod', 'init', 'example.org/tool'], options);
  run('go', ['get', `${MODULE}/compiler@v${version}`], options);
  expect(run('go', ['run', '.'], options)).toContain('/docs/intro Ahoy');
});

test('go install gives octavoc, at the version of the npm packages', () => {
  run('go', ['install', `${MODULE}/cmd/octavoc@v${version}`], { cwd: scratch(), env });
  const octavoc = join(env.GOBIN, 'octavoc');
  expect(run(octavoc, ['--version'])).toContain(version);
  expect(JSON.parse(run(octavoc, ['list', writeSite({ 'docs/intro.md': '# Ahoy\n' })])).routes).toContain(
    '/docs/intro',
  );
});
