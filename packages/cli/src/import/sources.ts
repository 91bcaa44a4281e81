// Looks through a site's code and pages for what they take from Docusaurus.
import type { UnsupportedImport } from '../bundle/import-graph.ts';
import type { SiteFolder as MountedFolder } from '../bundle/site-folder.ts';
import { surveyCode } from '../bundle/survey.ts';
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
export function auditCode(folder: MountedFolder, sources: string[], report: Report): string[] {
  const { swizzles, unsupported, packages, files } = surveyCode(folder, sources);
  for (const swizzle of swizzles) {
    const { name, file, isUsed, slot } = swizzle;
    if (!isUsed) report.add('swizzled', name, adviceOn(swizzle), file);
    else if (!['Root', 'MDXComponents'].includes(name)) report.add('note', name, `it works on ${slot}`, file);
  }
  for (const each of unsupported) report.add('module', nameOf(each), undefined, `${each.file}:${each.line}`);
  for (const { name, file, line } of packages) report.need(name, `${file}:${line}`);
  return files;
}
