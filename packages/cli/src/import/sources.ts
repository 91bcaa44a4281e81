// Looks through a site's code, styles and pages for what they take from Docusaurus.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix, resolve } from 'node:path';
import { ownStandIn } from '../bundle/stand-ins.ts';
import type { Report } from './report.ts';
import type { SiteFolder } from './site-folder.ts';

const INFIMA_STYLES = '@octavo/theme/infima.css';
const INFIMA_BLOCKS = `alert avatar badge breadcrumbs button button-group card clean-btn clean-list close col container
  dropdown footer hero menu navbar navbar-sidebar pagination pagination-nav pills row table-of-contents tabs`;
const INFIMA_CLASS = new RegExp(
  `^((${INFIMA_BLOCKS.split(/\s+/).join('|')})((__|--).+)?|(text|shadow|(margin|padding)(-[a-z]+)?)--.+|` +
    '(theme|docusaurus)-(doc|admonition|code|layout|announcement|back|highlight).*|markdown|main-wrapper|hash-link)$',
);
/** These are not reported as lost, since the theme derives its shades from the primary colour. */
const PRIMARY_SHADE = /^--ifm-color-primary-(dark|light)(er|est)?$/;

const VARIABLE_SET = /(--(?:ifm|docusaurus)-[\w-]+)\s*:/g;
const VARIABLE_READ = /var\(\s*(--(?:ifm|docusaurus)-[\w-]+)/g;
const DOCUSAURUS_IMPORT =
  /^import\s(?!type\s)(?:[^'";]*from\s*)?['"](@(?:docusaurus|theme(?:-original|-init)?|generated)\/[^'"]+)/gm;

/** Swizzled files are reported by name, so their contents are not searched. */
const SWIZZLED = /^src\/theme\/(?!MDXComponents|Root)/;
const BLOCK_COMMENT = /^[ \t]*\/\*[\s\S]*?\*\//gm;
const STYLES = /\.(s?css|sass|less)$/;
const CODE = /\.[cm]?[jt]sx?$/;
const MARKDOWN = /\.mdx?$/i;
const MARKDOWN_CODE = /^[ \t]*(`{3,}|~{3,})(?![`~]|mdx-code-block)[^\n]*\n[\s\S]*?^[ \t]*\1|`[^`\n]+`/gm;

const matches = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, found = '']) => found);
const themeFile = (name: string) => readFileSync(createRequire(import.meta.url).resolve(name), 'utf8');
const selectorsIn = (css: string) => matches(css, /([^{};]+)\{/g).flatMap((rule) => matches(rule, /\.([a-z][\w-]*)/g));

function classesIn(code: string) {
  const values = matches(code, /\bclass(?:Name)?\s*[=:]\s*("[^"]*"|'[^']*'|\{(?:[^{}]|\{[^{}]*\})*\})/g);
  return values.flatMap((value) => matches(value, /["'`]([^"'`]*)["'`]/g)).flatMap((list) => list.split(/\s+/));
}

/** The files that the new site uses, each without its comments or samples of code. */
function* sourcesOf(site: SiteFolder, contentFolders: string[], stylesheets: string[]) {
  const folders = ['src', ...contentFolders, 'versioned_docs'].map((folder) => site.mounts[folder] ?? folder);
  const files = folders.flatMap((folder) => site.filesIn(folder).map((name) => posix.join(folder, name)));
  for (const file of new Set([...stylesheets.filter((name) => site.has(name)), ...files])) {
    if (SWIZZLED.test(file) || ![STYLES, CODE, MARKDOWN].some((kind) => kind.test(file))) continue;
    const text = readFileSync(resolve(site.dir, file), 'utf8');
    yield { file, text: text.replace(MARKDOWN.test(file) ? MARKDOWN_CODE : BLOCK_COMMENT, '') };
  }
}

/**
 * Reports the modules, classes and variables in use that Octavo lacks. If the theme has styles
 * for some of them, it plans a style sheet that switches those on, and returns its name.
 */
export function auditSources(
  site: SiteFolder,
  contentFolders: string[],
  stylesheets: string[],
  report: Report,
): boolean {
  const infima = themeFile(INFIMA_STYLES);
  const styled = new Set(selectorsIn(infima));
  const defined = new Set(matches(infima, VARIABLE_SET));
  const honoured = new Set(matches(infima + themeFile('@octavo/theme/styles.css'), VARIABLE_READ));
  const standIns = new Set<string>();

  for (const { file, text } of sourcesOf(site, contentFolders, stylesheets)) {
    // A style sheet that names one of infima.css's classes goes on working, and needs no mention.
    const selectors = () => (file.includes('.module.') ? [] : selectorsIn(text).filter((name) => !styled.has(name)));
    for (const name of (STYLES.test(file) ? selectors() : classesIn(text)).filter((each) => INFIMA_CLASS.test(each))) {
      if (styled.has(name)) standIns.add(name);
      else report.add('style', name, undefined, file);
    }
    const isLost = (name: string) => !honoured.has(name) && !PRIMARY_SHADE.test(name);
    for (const name of matches(text, VARIABLE_SET).filter(isLost)) report.add('style', name, undefined, file);
    for (const name of matches(text, VARIABLE_READ).filter(isLost)) {
      if (defined.has(name)) standIns.add(name);
      else report.add('style', name, undefined, file);
    }
    for (const name of matches(text, DOCUSAURUS_IMPORT))
      if (!ownStandIn(name)) report.add('module', name, undefined, file);
  }

  return standIns.size > 0;
}
