// The style sheet that gives the new site the old one's font and colours.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { convertPrismThemes } from './prism.ts';
import type { Settings } from './settings.ts';
import type { SiteFolder } from './site-folder.ts';

const INFIMA = '@import "@octavo/theme/infima.css";';
const INFIMA_BLUE = '#3578e5';
const SETS_PRIMARY = /:root\s*\{[^}]*--ifm-color-primary\s*:/;

/** A rule for the whole navbar or footer, in one colour mode or both. */
const BAR_RULE = /^((?:html|:root)?\[data-theme=[^\]]+\]\s+)?\.(navbar|footer)(?:--(?:dark|primary))?\s*\{([^{}]*)\}/gm;
const BAR_COLOURS = {
  bg: /(?:^|[\s;])(?:background(?:-color)?|--ifm-\w+-background-color)\s*:\s*([^;!]+)/,
  text: /(?:^|[\s;])(?:color|--ifm-\w+-link-color)\s*:\s*([^;!]+)/,
};
const TRANSLUCENT =
  /--(ifm-navbar-background-color|oc-navbar-bg)\s*:\s*(transparent|none|(rgb|hsl)a\(|#\w{8}\b|[^;]*\/)/;

function rule(selector: string, declarations: Record<string, string>) {
  const lines = Object.entries(declarations).map(([name, value]) => `  ${name}: ${value};\n`);
  return `${selector} {\n${lines.join('')}}`;
}

/** The old rules cannot reach the new bars, so their colours are copied. */
function barRules(css: string) {
  return [...css.matchAll(BAR_RULE)].flatMap(([, mode = '', bar, body = '']) => {
    const colours = Object.entries(BAR_COLOURS).flatMap(([name, pattern]) => {
      const value = pattern.exec(body)?.[1]?.trim();
      return value && !/url\(|--ifm-(navbar|footer)-/.test(value) ? [[`--oc-${bar}-${name}`, value]] : [];
    });
    return colours.length > 0 ? rule(`${mode}.oc-${bar}`, Object.fromEntries(colours)) : [];
  });
}

/** Blanks out the rules that `barRules` carries over whole. */
export function withoutBarColours(css: string): string {
  const isColour = (declaration: string) =>
    !declaration.trim() || Object.values(BAR_COLOURS).some((colour) => colour.test(declaration));
  return css.replace(BAR_RULE, (whole, _mode, _bar, body: string) =>
    body.split(';').every(isColour) ? whole.replace(/[^\n]+/g, '') : whole,
  );
}

const PAGE_FONT = /^(?:html|body|:root|\*)\s*(?:,[^{}]*)?\{(?:[^{}]*[\s;])?font-family\s*:\s*([^;!{}]+)/gm;

/** Docusaurus's headings and controls inherit the page's font. Ours take it from a variable. */
function fontRules(css: string) {
  const font = [...css.matchAll(PAGE_FONT)].at(-1)?.[1]?.trim().replace(/\s+/g, ' ');
  return font && !/--ifm-|^inherit$/.test(font) ? [rule(':root', { '--oc-font': font })] : [];
}

function codeRules(prism: Settings) {
  const { theme, darkTheme } = convertPrismThemes(prism);
  const rules = [theme && rule('.oc-code', theme), darkTheme && rule('[data-theme="dark"] .oc-code', darkTheme)];
  const indented = rules
    .filter(Boolean)
    .join('\n\n')
    .replace(/^(?=.)/gm, '  ');
  return indented ? [`/* The colours of the Prism theme. */\n@media screen {\n${indented}\n}`] : [];
}

/** Plans the sheet, if the site needs one, and lists its name. `sheets` are the site's own. */
export function convertLooks(prism: Settings, sheets: string[], usesInfima: boolean, site: SiteFolder): string[] {
  const plainSheets = sheets.filter((name) => name.endsWith('.css') && site.has(name));
  const css = plainSheets
    .map((name) => readFileSync(join(site.dir, name), 'utf8').replace(/\/\*.*?\*\//gs, ''))
    .join('\n');
  const bars = barRules(css);
  if (TRANSLUCENT.test(css + bars)) bars.push(rule('.oc-navbar', { 'backdrop-filter': 'blur(1rem)' }));
  const infima = `/* The Infima classes and variables that this site's pages use. Remove it once none does. */\n${INFIMA}`;
  const primary = SETS_PRIMARY.test(css) ? [] : [rule(':root', { '--ifm-color-primary': INFIMA_BLUE })];
  const parts = [...(usesInfima ? [infima, ...primary] : []), ...fontRules(css), ...bars, ...codeRules(prism)];
  return parts.length > 0 ? [site.add('src/css/octavo.css', `${parts.join('\n\n')}\n`)] : [];
}
