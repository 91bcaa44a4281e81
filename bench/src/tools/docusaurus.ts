import { cpSync, existsSync, mkdtempSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Bench, Project } from '../bench.ts';
import { filesIn, writeFiles } from '../files.ts';
import { npmPeer, VERSIONS } from '../peers.ts';
import type { Command } from '../processes.ts';

const PARTS = [
  'docs',
  'blog',
  'static',
  'src',
  'sidebars.json',
  'versions.json',
  'versioned_docs',
  'versioned_sidebars',
];

const SITE_IMPORT = /^import \w+ from ['"](@site\/[\w/-]+|\.[^'"]+\.(?:png|jpe?g|gif|webp|webm|mp4))['"]/gm;

const PACKAGE_IMPORT = /^import \{? ?(\w+) ?\}? from ['"](\w[\w-]*)['"];?$/gm;
const PLACEHOLDER = '(props) => props.children ?? null';

/** Octavo only warns of a component or an image that a page imports in vain. Docusaurus would fail, so it gets one. */
function addPlaceholders(dir: string, modulesDir: string) {
  const files = filesIn(dir);
  for (const page of files.filter((name) => /\.mdx?$/.test(name))) {
    const text = readFileSync(join(dir, page), 'utf8').replace(PACKAGE_IMPORT, (line, name, from) =>
      existsSync(join(modulesDir, from)) ? line : `export const ${name} = ${PLACEHOLDER};`,
    );
    writeFiles(dir, { [page]: text });
    for (const [, specifier = ''] of text.matchAll(SITE_IMPORT)) {
      const isImage = specifier.startsWith('.');
      const name = isImage ? join(dirname(page), specifier) : specifier.slice('@site/'.length);
      if (files.some((file) => file.startsWith(name))) continue;
      writeFiles(dir, isImage ? { [name]: '' } : { [`${name}.js`]: `export default ${PLACEHOLDER};` });
    }
  }
}

/** `remarkPlugin` is the file of one for the docs. */
export async function docusaurus(
  bench: Bench,
  content: string,
  remarkPlugin?: string,
): Promise<Project & { dev: (port: number) => Command }> {
  const peer = await npmPeer(bench, 'docusaurus');
  const dir = mkdtempSync(join(bench.workDir, 'docusaurus-'));
  const parts = PARTS.filter((name) => existsSync(join(content, name)));
  for (const name of parts) cpSync(join(content, name), join(dir, name), { recursive: true });
  addPlaceholders(dir, peer.modulesDir);
  symlinkSync(peer.modulesDir, join(dir, basename(peer.modulesDir)));

  const config = {
    title: 'Benchmark',
    url: 'https://example.org',
    baseUrl: '/',
    // Like Octavo, it checks links and only warns.
    onBrokenLinks: 'warn',
    markdown: { hooks: { onBrokenMarkdownImages: 'warn' } },
    future: { faster: true, v4: { removeLegacyPostBuildHeadAttribute: true } },
    presets: [
      [
        'classic',
        {
          docs: { sidebarPath: parts.includes('sidebars.json') ? './sidebars.json' : undefined },
          blog: parts.includes('blog') && {},
        },
      ],
    ],
  };
  const plugins = remarkPlugin ? `require(${JSON.stringify(remarkPlugin)}).default` : '';
  writeFiles(dir, {
    'package.json': '{}',
    'docusaurus.config.js': `module.exports = ${JSON.stringify(config)};
module.exports.presets[0][1].docs.remarkPlugins = [${plugins}];`,
  });
  return {
    name: `Docusaurus ${VERSIONS.docusaurus}`,
    docsDir: join(dir, 'docs'),
    outDir: join(dir, 'build'),
    build: peer.command('docusaurus', ['build'], dir),
    dev: (port) => peer.command('docusaurus', ['start', '--no-open', '--host', '127.0.0.1', '--port', `${port}`], dir),
    leftovers: [join(dir, 'build'), join(dir, '.docusaurus'), join(peer.modulesDir, '.cache')],
  };
}
