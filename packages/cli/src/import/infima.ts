// Finds the classes and variables of Infima, Docusaurus's CSS framework, that a site uses.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { withoutSamples } from '../bundle/code-samples.ts';
import type { SiteFolder as MountedFolder } from '../bundle/site-folder.ts';
import { withoutBarColours } from './looks.ts';
import type { Report } from './report.ts';

const INFIMA_BLOCKS = `alert avatar badge breadcrumbs button button-group card clean-btn clean-list close col container
  dropdown footer hero menu navbar navbar-sidebar pagination pagination-nav pills row table-of-contents tabs`;
const INFIMA_CLASS = new RegExp(
  `^((${INFIMA_BLOCKS.split(/\s+/).join('|')})((__|--).+)?|(text|shadow|(margin|padding)(-[a-z]+)?)--.+|` +
    '(theme|docusaurus)-(doc-(?!markdown)|admonition|code|layout|announcement|back|highlight).*|main-wrapper|hash-link)$',
);
/** A site's own elements can have these classes, but the theme's frame does not. */
const OF_FRAME = /^(navbar|dropdown|menu|footer|tabs)/;
/** The theme derives its shades from the primary colour, and the ground of marked lines from the colours of code. */
const DERIVED = /^--ifm-color-primary-(dark|light)(er|est)?$|^--docusaurus-highlighted-code-line-bg$/;

const VARIABLE_SET = /(--(?:ifm|docusaurus)-[\w-]+)['"]?\s*:/g;
const VARIABLE_READ = /var\(\s*(--(?:ifm|docusaurus)-[\w-]+)/g;
const BLOCK_COMMENT = /^[ \t]*\/\*[\s\S]*?\*\//gm;
const INLINE_CODE = /(?<!\{)`[^`\n]+`/g;
export const STYLE_SHEET: RegExp = /\.(css|s[ac]ss|less)$/;

const matches = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, found = '']) => found);
const themeFile = (name: string) =>
  readFileSync(createRequire(import.meta.url).resolve(`@octavo/theme/${name}`), 'utf8');
const selectorsIn = (css: string) =>
  matches(css, /(?<![^{};])([^{};]+)\{/g).flatMap((rule) => matches(rule, /\.([a-z][\w-]*)/g));

function classesIn(code: string) {
  const values = matches(code, /\bclass(?:Name)?\s*[=:]\s*("[^"]*"|'[^']*'|\{(?:[^{}]|\{[^{}]*\})*\})/g);
  return values.flatMap((value) => matches(value, /["'`]([^"'`]*)["'`]/g)).flatMap((list) => list.split(/\s+/));
}

/** A file with its comments or samples of code blanked out. */
function read(folder: MountedFolder, file: string) {
  const whole = readFileSync(folder.file(file), 'utf8');
  const text = /\.mdx?$/i.test(file)
    ? withoutSamples(whole).replace(INLINE_CODE, '')
    : whole.replace(BLOCK_COMMENT, (part) => part.replace(/[^\n]+/g, ''));
  const isSheet = STYLE_SHEET.test(file);
  return { file, isSheet, text: file.endsWith('.css') ? withoutBarColours(text) : text };
}

/** Reports, by file, what has no effect here. Returns whether the rest needs the theme's infima.css, as React pages do. */
export function auditInfima(folder: MountedFolder, files: string[], report: Report): boolean {
  const sources = [...new Set(files)].map((file) => read(folder, file));
  const infima = themeFile('infima.css');
  const styled = new Set(selectorsIn(infima));
  const provided = new Set(matches(infima, VARIABLE_SET));
  const all = (pattern: RegExp) => sources.flatMap(({ text }) => matches(text, pattern));
  const own = new Set(all(VARIABLE_SET));
  const heeded = new Set([...matches(infima + themeFile('styles.css'), VARIABLE_READ), ...all(VARIABLE_READ)]);
  const ownClasses = new Set(sources.flatMap(({ text, isSheet }) => (isSheet ? [] : classesIn(text))));

  const found = new Map<string, { file: string; line: number }>();
  for (const { file, text, isSheet } of sources) {
    // A rule still applies to the site's own elements, whatever their class.
    const selectors = () =>
      file.includes('.module.') ? [] : selectorsIn(text).filter((name) => !ownClasses.has(name));
    const lost = [
      ...(isSheet ? selectors() : classesIn(text)).filter(
        (name) => INFIMA_CLASS.test(name) && (!styled.has(name) || (isSheet && OF_FRAME.test(name))),
      ),
      ...matches(text, VARIABLE_SET).filter((name) => !heeded.has(name) && !DERIVED.test(name)),
      ...matches(text, VARIABLE_READ).filter((name) => !own.has(name) && !provided.has(name)),
    ];
    for (const name of lost) {
      if (!found.has(name)) found.set(name, { file, line: text.slice(0, text.indexOf(name)).split('\n').length });
    }
  }
  for (const { file } of sources) {
    const inFile = [...found].filter(([, place]) => place.file === file).sort(([, a], [, b]) => a.line - b.line);
    const names = inFile.map(([name]) => (name.startsWith('--') ? name : `.${name}`));
    if (inFile[0]) report.add('style', names.join(' '), undefined, `${file}:${inFile[0][1].line}`);
  }
  return (
    [...ownClasses].some((name) => styled.has(name) && INFIMA_CLASS.test(name)) ||
    all(VARIABLE_READ).some((name) => provided.has(name)) ||
    sources.some(({ file }) => /^src\/pages\/.*\.[jt]sx?$/.test(file))
  );
}
