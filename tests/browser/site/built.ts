import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from '../../support/sites.ts';
import { dist } from './fixture.ts';

const manifest = join(repository, 'apps/site/generated/manifest');

export const readManifest = (name: string) => JSON.parse(readFileSync(join(manifest, name), 'utf8'));

export const pathsOf = (kind?: string): string[] =>
  readManifest('routes.json').routes.flatMap((route) => (!kind || route.kind === kind ? route.path : []));

export const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);

export const pageData = (path: string) => readManifest(`pages${path.replace(/\/$/, '')}.json`);

export const htmlOf = (path: string) => readFileSync(join(dist, path, 'index.html'), 'utf8');

export const exampleNames = () =>
  readdirSync(join(repository, 'apps/site/src/examples'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.tsx'))
    .map((file) => file.replaceAll('\\', '/').replace(/\.tsx$/, ''));

let examplePaths: Map<string, string> | undefined;

/** The route of the page that shows an example. */
export function pathOfExample(name: string): string {
  examplePaths ??= new Map(
    pathsOf().flatMap((path) => captures(htmlOf(path), /data-example="([^"]+)"/g).map((found) => [found, path])),
  );
  const path = examplePaths.get(name);
  if (!path) throw new Error(`No page shows the example ${name}.`);
  return path;
}
