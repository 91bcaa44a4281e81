import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CliError } from '../errors.ts';
import { ownFile } from '../installation.ts';

const TEMPLATE_DIR = ownFile('../template');

function nextSteps(folder: string) {
  const octavo = process.env.npm_command === 'exec' ? 'npx octavo' : 'octavo';
  const isHere = resolve(folder) === process.cwd();
  const operand = isHere ? '' : ` ${/\s/.test(folder) ? `"${folder}"` : folder}`;
  return `Started a site in ${isHere ? 'this folder' : folder}.

  ${octavo} dev${operand}     to preview it
  ${octavo} build${operand}   to build it`;
}

/** Starts a site in a new folder, or in one where none of its files is in the way. */
export function init(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new CliError(`${folder} is a file, not a folder`, 2);
  }
  const today = new Date().toISOString().slice(0, 10);
  const files = readdirSync(TEMPLATE_DIR, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(TEMPLATE_DIR, name)).isFile())
    // npm leaves files named .gitignore out of a package.
    .map((name) => ({ from: name, to: name.replace(/^gitignore$/, '.gitignore').replace('TODAY', today) }))
    .filter(({ to }) => to !== '.gitignore' || !existsSync(join(folder, to)));

  const inTheWay = files.find(({ to }) => existsSync(join(folder, to)));
  if (inTheWay) throw new CliError(`${join(folder, inTheWay.to)} exists already, so nothing was written`, 2);
  for (const { from, to } of files) {
    mkdirSync(dirname(join(folder, to)), { recursive: true });
    writeFileSync(join(folder, to), readFileSync(join(TEMPLATE_DIR, from)), { flag: 'wx' });
  }
  console.log(nextSteps(folder));
}
