import { cpSync, mkdtempSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench, Project } from '../bench.ts';
import { writeFiles } from '../files.ts';
import { npmPeer, VERSIONS } from '../peers.ts';
import { run } from '../processes.ts';

/** Writes the plugin's MDX files from the content's api.json. That step is no part of the build that is timed. */
export async function docusaurusOpenApi(bench: Bench, content: string): Promise<Project> {
  const peer = await npmPeer(bench, 'openapi');
  const dir = mkdtempSync(join(bench.workDir, 'docusaurus-'));
  cpSync(join(content, 'api.json'), join(dir, 'api.json'));
  symlinkSync(peer.modulesDir, join(dir, 'node_modules'));
  const config = {
    title: 'Benchmark',
    url: 'https://example.org',
    baseUrl: '/',
    onBrokenLinks: 'warn',
    future: { faster: true, v4: { removeLegacyPostBuildHeadAttribute: true } },
    presets: [['classic', { docs: { docItemComponent: '@theme/ApiItem' }, blog: false }]],
    plugins: [
      'docusaurus-plugin-sass',
      [
        'docusaurus-plugin-openapi-docs',
        { docsPluginId: 'classic', config: { api: { specPath: 'api.json', outputDir: 'docs/api' } } },
      ],
    ],
    themes: ['docusaurus-theme-openapi-docs'],
  };
  writeFiles(dir, {
    'package.json': '{}',
    'docs/index.md': '# Benchmark\n',
    'docusaurus.config.js': `module.exports = ${JSON.stringify(config)};`,
  });
  await run(peer.command('docusaurus', ['gen-api-docs', 'all'], dir));
  return {
    name: `Docusaurus ${VERSIONS.docusaurus} with its OpenAPI plugin ${VERSIONS.openapi}`,
    docsDir: join(dir, 'docs'),
    outDir: join(dir, 'build'),
    build: peer.command('docusaurus', ['build'], dir),
    leftovers: [join(dir, 'build'), join(dir, '.docusaurus'), join(peer.modulesDir, '.cache')],
  };
}
