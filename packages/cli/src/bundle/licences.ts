import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function licenceOf(dir: string) {
  const { name, version } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
  const files = readdirSync(dir).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is part of the prebuilt app, but has no licence file`);
  return [`==== ${name} ${version}`, ...files.map((file) => readFileSync(join(dir, file), 'utf8').trim())].join('\n\n');
}

/** The licences of the installed packages that a bundle's modules come from. */
export function licencesOf(modules: string[]): string {
  const dirs = modules.flatMap((id) => /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  return `${[...new Set(dirs)].map(licenceOf).sort().join('\n\n\n')}\n`;
}
