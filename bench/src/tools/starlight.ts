import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench, Project } from '../bench.ts';
import { writeFiles } from '../files.ts';
import { npmPeer, VERSIONS } from '../peers.ts';

const FILES = {
  // Astro compiles only the packages that a site names.
  'package.json': JSON.stringify({ type: 'module', dependencies: { '@astrojs/starlight': '*', astro: '*' } }),
  'astro.config.mjs': `import starlight from '@astrojs/starlight';
export default { site: 'https://example.org', integrations: [starlight({ title: 'Benchmark' })] };
`,
  'src/content.config.ts': `import { defineCollection } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };
`,
};

export async function starlight(bench: Bench, content: string): Promise<Project> {
  const peer = await npmPeer(bench, 'starlight');
  // Astro's components must be found in a node_modules above the site, not through a link.
  const dir = join(peer.modulesDir, '..', 'site');
  rmSync(dir, { recursive: true, force: true });
  const docsDir = join(dir, 'src', 'content', 'docs', 'docs');
  cpSync(join(content, 'docs'), docsDir, { recursive: true });
  writeFiles(dir, FILES);
  return {
    name: `Starlight ${VERSIONS.starlight}`,
    docsDir,
    outDir: join(dir, 'dist'),
    build: peer.command('astro', ['build'], dir),
    leftovers: ['dist', '.astro', 'node_modules'].map((name) => join(dir, name)),
  };
}
