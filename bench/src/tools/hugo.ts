import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Bench, Project } from '../bench.ts';
import { filesIn, writeFiles } from '../files.ts';
import { findHugo } from '../peers.ts';

const CONFIG = `baseURL: https://example.org/
title: Benchmark
disableKinds: [taxonomy, term, rss]
markup:
  highlight: { noClasses: false }
  goldmark: { renderer: { unsafe: true } }
`;

/** The least that a docs page needs: highlighted content, a sidebar of its section and a table of contents. */
const TEMPLATE = `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>{{ .Title }}</title><meta name="description" content="{{ .Description }}"></head>
<body>
<nav><ul>{{ range .CurrentSection.Pages }}<li><a href="{{ .RelPermalink }}">{{ .Title }}</a></li>{{ end }}</ul></nav>
<main data-pagefind-body><h1>{{ .Title }}</h1>{{ .Content }}</main>
<aside>{{ .TableOfContents }}</aside>
</body>
</html>
`;

export async function hugo(bench: Bench, content: string): Promise<Project> {
  const program = await findHugo(bench);
  const dir = mkdtempSync(join(bench.workDir, 'hugo-'));
  writeFiles(dir, {
    'hugo.yaml': CONFIG,
    'layouts/_default/single.html': TEMPLATE,
    'layouts/_default/list.html': TEMPLATE,
  });

  for (const folder of ['docs', 'versioned_docs', 'blog'].filter((name) => existsSync(join(content, name)))) {
    for (const name of filesIn(join(content, folder)).filter((each) => /\.mdx?$/.test(each))) {
      // To Hugo a folder is a section only if it has an _index.md, and an index.md would hide its neighbours.
      const file = join('content', folder, name.replace(/x$/, '').replace(/\bindex\.md$/, 'index-page.md'));
      // Hugo would take these for shortcodes.
      const text = readFileSync(join(content, folder, name), 'utf8').replace(/\{\{(?=\s*[<%])/g, '{ {');
      writeFiles(dir, { [file]: text, [join(dirname(file), '_index.md')]: '' });
    }
  }
  return {
    name: `Hugo ${/v([\d.]+)/.exec(execFileSync(program, ['version'], { encoding: 'utf8' }))?.[1]}`,
    docsDir: join(dir, 'content', 'docs'),
    outDir: join(dir, 'public'),
    build: { program, args: ['--cacheDir', join(dir, 'cache'), '--buildFuture'], cwd: dir },
    leftovers: ['public', 'resources', 'cache'].map((name) => join(dir, name)),
  };
}
