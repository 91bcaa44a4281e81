// Turns the themes of prism-react-renderer into the variables of code blocks.
import { packageOf } from '../bundle/specifiers.ts';
import { compact, type Data, isData, listOf, type Settings } from './settings.ts';
import { stubSource } from './stub.ts';

/** For each variable, Prism's types of token in the order of preference. */
const TOKENS = {
  '--oc-code-keyword': ['keyword', 'atrule'],
  '--oc-code-string': ['string', 'attr-value', 'char'],
  '--oc-code-comment': ['comment', 'prolog'],
  '--oc-code-number': ['number', 'boolean', 'constant'],
  '--oc-code-function': ['function', 'function-variable'],
  '--oc-code-type': ['class-name', 'builtin'],
  '--oc-code-property': ['property', 'attr-name', 'variable'],
  '--oc-code-tag': ['tag', 'selector'],
};
const COLOUR = /^[\w#(),.%/ -]+$/;

const colourOf = (value: unknown) => (typeof value === 'string' && COLOUR.test(value) ? value : undefined);
const mix = (colour: string, percent: number, ground: string) => `color-mix(in srgb, ${colour} ${percent}%, ${ground})`;

function variablesOf(theme: unknown): Record<string, string> | undefined {
  const plain = isData(theme) && isData(theme.plain) ? theme.plain : {};
  const [text, ground] = [colourOf(plain.color), colourOf(plain.backgroundColor ?? plain.background)];
  if (!text || !ground || !isData(theme)) return undefined;
  const general = listOf(theme.styles)
    .filter(isData)
    .filter(({ languages }) => !languages);
  // Of two rules for one type, the later wins.
  const colourFor = (type: string) =>
    general
      .map(({ types, style }) => (listOf(types).includes(type) && isData(style) ? colourOf(style.color) : undefined))
      .findLast(Boolean);
  const tokens = Object.entries(TOKENS).map(([name, types]) => [name, types.map(colourFor).find(Boolean) ?? text]);
  return {
    '--oc-bg': ground,
    '--oc-bg-soft': ground,
    '--oc-bg-raised': ground,
    '--oc-border': mix(text, 15, ground),
    '--oc-text': text,
    '--oc-text-muted': mix(text, 80, ground),
    '--oc-tip': mix('#2da44e', 70, text),
    '--oc-danger': mix('#e5534b', 70, text),
    '--oc-code-marked': mix(text, 12, ground),
    ...Object.fromEntries(tokens),
  };
}

/** The variables for each colour mode that the site has a theme for. As in Docusaurus, one theme serves both. */
export function convertPrismThemes(prism: Settings): Partial<Record<'theme' | 'darkTheme', Record<string, string>>> {
  const convert = (key: string) => {
    const theme = prism.take(key);
    const missing = stubSource(theme);
    const variables = variablesOf(theme);
    if (missing) prism.report.need(missing);
    if (theme && !variables)
      prism.refuse(key, missing ? `install ${packageOf(missing) ?? missing}, and import again` : 'it has no colours');
    return variables;
  };
  return { theme: convert('theme'), darkTheme: convert('darkTheme') };
}

/** The theme highlights lines by itself, if their comments are the usual ones. */
export function convertMagicComments(prism: Settings): Data[] {
  return prism
    .parts('magicComments')
    .map((comment) => compact(comment.pick('className', 'line', 'block')) ?? {})
    .filter(
      ({ className, line }) => !(className === 'theme-code-block-highlighted-line' && line === 'highlight-next-line'),
    )
    .map((comment) => ({
      ...comment,
      className: String(comment.className).replace('theme-code-block-highlighted-line', 'oc-marked'),
    }));
}
