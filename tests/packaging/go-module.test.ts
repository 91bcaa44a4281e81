// What a Go programmer gets from the repository, which a git URL on this machine stands in for.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test, vi } from 'vitest';
import { commitCheckout, run, userEnv } from '../support/commands.ts';
import { version } from '../support/installed.ts';
import { repository, scratch, writeSite } from '../support/sites.ts';

const REPOSITORY = 'github.com/octavo-docs/octavo';
const MODULE = `${REPOSITORY}/go`;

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

const origin = commitCheckout('go');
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

beforeAll(() => void run('git', ['-c', 'tag.gpgSign=false', 'tag', `go/v${version}`], { cwd: origin }));

test('a new module compiles a site from memory', () => {
  const options = { cwd: writeSite({ 'main.go': PROGRAM }), env };
  run('go', ['mod', 'init', 'example.org/tool'], options);
  run('go', ['get', `${MODULE}/compiler@v${version}`], options);
  expect(run('go', ['run', '.'], options)).toContain('/docs/intro Ahoy');
});

test("go install gives octavoc, at the version of the npm packages and with the workspace's dependencies", () => {
  run('go', ['install', `${MODULE}/cmd/octavoc@v${version}`], { cwd: scratch(), env });
  const octavoc = join(env.GOBIN, 'octavoc');
  expect(run(octavoc, ['--version'])).toContain(version);
  expect(JSON.parse(run(octavoc, ['list', writeSite({ 'docs/intro.md': '# Ahoy\n' })])).routes).toContain(
    '/docs/intro',
  );
  const dependenciesOf = (program: string) => run('go', ['version', '-m', program]).match(/(?<=\tdep\t)\S+\t\S+/g);
  expect(dependenciesOf(octavoc)).toContainEqual(expect.stringContaining('golang.org/x/net'));
  expect(dependenciesOf(octavoc)).toEqual(dependenciesOf(join(repository, 'go/bin/octavoc')));
});
