// Looks through a site's code and pages for what they take from Docusaurus.
import { readFileSync } from 'node:fs';
import { counted } from '../build/progress.ts';
import { SCRIPT, type UnsupportedImport } from '../bundle/import-graph.ts';
import type { SiteFolder as MountedFolder } from '../bundle/site-folder.ts';
import { type Survey, surveyCode } from '../bundle/survey.ts';
import type { Swizzle } from '../bundle/swizzles.ts';
import type { Report } from './report.ts';

const nameOf = ({ specifier, member }: UnsupportedImport) => (member ? `${member} of ${specifier}` : specifier);

function adviceOn({ slot, obstacle }: Swizzle) {
  const cause = obstacle
    ? `${obstacle.file}:${obstacle.line} imports ${nameOf(obstacle)}, which has no equivalent; `
    : '';
  if (!slot) return `${cause}Octavo has no such part`;
  return `${cause}${slot.startsWith('components.') ? slot : `the slot ${slot}`} takes its place`;
}

/** `sources` are the site's further scripts, and its folders of Markdown. Returns the files that the new site uses. */
export function auditCode(folder: MountedFolder, sources: string[], report: Report): Pick<Survey, 'files' | 'sheets'> {
  const { swizzles, unsupported, packages, files, sheets } = surveyCode(folder, sources);
  const setAside = swizzles.filter(({ isUsed }) => !isUsed);
  for (const swizzle of setAside) {
    const { name, file, obstacle } = swizzle;
    const holds = (outer: Swizzle, inner: Swizzle) => inner.name.startsWith(`${outer.name}/`) && !inner.obstacle;
    // The parts of an ejected component go with it.
    if (!obstacle && setAside.some((outer) => holds(outer, swizzle))) continue;
    const { length } = setAside.filter((inner) => holds(swizzle, inner));
    report.add('swizzled', length > 0 ? `${name}, with ${counted(length, 'part')}` : name, adviceOn(swizzle), file);
  }
  for (const { name, file, isUsed, slot } of swizzles) {
    if (isUsed && !['Root', 'MDXComponents'].includes(name)) report.add('note', name, `it works on ${slot}`, file);
  }
  for (const each of unsupported) report.add('module', nameOf(each), undefined, `${each.file}:${each.line}`);
  for (const { name, file, line } of packages) report.need(name, `${file}:${line}`);
  return { files, sheets };
}

/** The types of navbar item that a site adds, given the files that it uses. */
export function customTypesOf(folder: MountedFolder, used: string[]): string[] {
  return used
    .filter((file) => file.startsWith('src/theme/NavbarItem/ComponentTypes'))
    .flatMap((file) => readFileSync(folder.file(file), 'utf8').match(/(?<=['"`])custom-[^'"`]+/g) ?? []);
}

/** Whether the site's scripts read the settings that Docusaurus itself needs only to deploy. */
export function namesRepository(folder: MountedFolder, files: string[]): boolean {
  const reads = (file: string) => /\b(organization|project)Name\b/.test(readFileSync(folder.file(file), 'utf8'));
  return files.some((file) => SCRIPT.test(file) && reads(file));
}
