import { mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { repository } from './sites.ts';

/** The files that the manual's guide to plugins shows, by their titles. */
export function guideSamples() {
  const guide = readFileSync(join(repository, 'docs/docs/plugins.md'), 'utf8');
  const blocks = [...guide.matchAll(/^```\w+ title="(.+?)"\n(.*?)^```$/gms)];
  return Object.fromEntries(blocks.map(([, name, text]) => [name, text]));
}

/** Gives a site packages of the tests: their names there, by the names that the site knows them by. */
export function linkPackages(site: string, packages: Record<string, string>) {
  for (const [name, installedAs] of Object.entries(packages)) {
    const link = join(site, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(repository, 'tests/node_modules', installedAs)), link, 'junction');
  }
  return site;
}
