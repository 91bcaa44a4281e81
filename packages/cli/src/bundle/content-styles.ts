// Keeps the rules of a site that name no class of its own, such as `a {}` and `* {}`, off Octavo's frame and controls.
import postcss, { type AtRule, type Container, type Declaration, type Root, type Rule } from 'postcss';
import selectorParser, { type Node, type Selector } from 'postcss-selector-parser';
import type { Plugin } from 'vite';

/** Nothing within these is the site's content. */
const FRAME = `.oc-navbar,.oc-menu,.oc-announcement,.oc-footer,.oc-page-side,.oc-toc,.oc-running-head,.oc-pager,\
.oc-article-footer,.oc-authors,.oc-tags,.oc-card,.oc-search,.oc-search-button,.oc-tabs>[role=tablist]`;
const outside = (holders: string) => `:where(:not([class^=oc-],[id^=oc-],.oc-tabs>[role],:is(${holders}) *))`;

/** Docusaurus's classes for the title and text of a page. */
const PROSE_CLASSES = ['markdown', 'theme-doc-markdown'];
const BAR_CLASSES = ['navbar', 'footer'];
const LOWEST_LAYER = 'octavo.base';

const parse = (selector: string) => selectorParser().astSync(selector).nodes;
const nodesOf = (selector: string) => parse(selector)[0]?.nodes ?? [];

function compoundsOf({ nodes }: Selector): Node[][] {
  const compounds: Node[][] = [[]];
  for (const node of nodes) {
    if (node.type === 'combinator') compounds.push([]);
    else compounds.at(-1)?.push(node);
  }
  return compounds;
}

const isPage = (compound: Node[] = []) => compound.some(({ value }) => /^(html|body|:root|:host)$/i.test(value ?? ''));

/** Whether a part of a selector can match only what its author has named. */
function isNamed(node: Node): boolean {
  if (node.type === 'pseudo') return /^:(is|where)$/.test(node.value) && node.nodes.every(namesElements);
  if (node.type === 'attribute') return /^(class|id)$/.test(node.attribute) && node.operator !== '*=';
  return node.type === 'class' || node.type === 'id';
}

const namesElements = (selector: Selector) =>
  compoundsOf(selector).some((compound) => !isPage(compound) && compound.some(isNamed));

/** Whether all that a selector names is the running text, which holds code blocks and other parts of the theme. */
function namesOnlyProse(selector: Selector) {
  const isProse = ({ type, value = '' }: Node) => type === 'class' && PROSE_CLASSES.includes(value);
  const named = compoundsOf(selector).flatMap((compound) => (isPage(compound) ? [] : compound.filter(isNamed)));
  return named.length > 0 && named.every(isProse) && !compoundsOf(selector).at(-1)?.some(isProse);
}

function ancestorsOf({ parent }: { parent?: unknown }): (Rule | AtRule)[] {
  const container = parent as Container | undefined;
  return container && container.type !== 'root' ? [container as Rule | AtRule, ...ancestorsOf(container)] : [];
}

const isPseudoElement = ({ type, value = '' }: Node) => type === 'pseudo' && /^::|^:(before|after|first-l)/.test(value);

const isPre = ({ type, value }: Node) => type === 'tag' && value === 'pre';

/** Adds the condition, which has no weight, to the element that a selector styles. */
function confine(selector: Selector, spareBlocks = false) {
  const compounds = compoundsOf(selector);
  const subject = compounds.at(-1) ?? [];
  const [first] = subject;
  if (!first || isPage(subject) || subject.some(({ type }) => type === 'nesting')) return;
  // A rule for `code` is meant for inline code.
  const meansBlocks = !spareBlocks && compounds.flat().some(isPre);
  const [condition] = nodesOf(outside(meansBlocks ? FRAME : `${FRAME},.oc-code`));
  const pseudoElement = subject.find(isPseudoElement);
  if (!condition) return;
  if (!pseudoElement) return void selector.append(condition);
  [condition.spaces.before, pseudoElement.spaces.before] = [pseudoElement.spaces.before, ''];
  selector.insertBefore(pseudoElement as typeof condition, condition);
}

/** The title is within Docusaurus's element, and beside ours. */
function renameProse(selector: Selector) {
  const subject = compoundsOf(selector).at(-1) ?? [];
  for (const node of [...selector.nodes]) {
    if (node.type !== 'class' || !PROSE_CLASSES.includes(node.value)) continue;
    const ours = subject.includes(node) ? '.oc-prose' : '.oc-prose,.oc-page-header';
    const [renamed] = nodesOf(`:is(.${node.value},${ours})`);
    if (renamed) node.replaceWith(Object.assign(renamed, { spaces: node.spaces }));
  }
}

/** A site styles the HTML that it puts in the bars as in `.footer .own`. A rule for a bar itself is not for ours. */
function renameBars(selector: Selector) {
  const compounds = compoundsOf(selector);
  const lastNamed = compounds.findLastIndex((compound) => compound.some(isNamed));
  for (const node of compounds.slice(0, Math.max(lastNamed, 0)).flat()) {
    if (node.type !== 'class' || !BAR_CLASSES.includes(node.value)) continue;
    const [renamed] = nodesOf(`:is(.${node.value},.oc-${node.value})`);
    if (renamed) node.replaceWith(Object.assign(renamed, { spaces: node.spaces }));
  }
}

/** What takes a browser's own styles away. Docusaurus's theme puts them back in running text, and so must ours. */
const isReset = ({ prop, value }: Declaration) =>
  value === 'inherit' || (/^(margin|padding)$/.test(prop) && /^0(px)?$/.test(value));

/** Moves declarations of a rule below all of the theme's, under the same conditions. */
function sink(rule: Rule, declarations: Declaration[], root: Root) {
  let moved: Rule | AtRule = rule.clone({ nodes: [] }).append(declarations.map((one) => one.remove()));
  for (const outer of ancestorsOf(rule)) {
    if ((outer as AtRule).name !== 'layer') moved = outer.clone({ nodes: [] }).append(moved);
  }
  root.append(postcss.atRule({ name: 'layer', params: LOWEST_LAYER }).append(moved));
  if (rule.nodes.length === 0) rule.remove();
}

/** Docusaurus colours a code block with inline styles, which a rule for `pre` does not outweigh. */
function spareBlockColours(rule: Rule, bare: Selector[]) {
  const isColour = ({ prop, important }: Declaration) => !important && /^(color|background(-color)?)$/.test(prop);
  const colours = rule.nodes.filter((node): node is Declaration => node.type === 'decl' && isColour(node));
  if (colours.length === 0 || !bare.some((selector) => compoundsOf(selector).at(-1)?.some(isPre))) return;
  const selectors = parse(rule.selector);
  for (const selector of selectors) if (compoundsOf(selector).at(-1)?.some(isPre)) confine(selector, true);
  rule.cloneAfter({ selector: selectors.join(), nodes: [] }).append(colours.map((one) => one.remove()));
}

function keepToContent(css: string): string {
  const root = postcss.parse(css);
  const rules: Rule[] = [];
  root.walkRules((rule) => void rules.push(rule));
  const named = new Set<Rule | AtRule>();
  for (const rule of rules) {
    const ancestors = ancestorsOf(rule);
    const isExempt = (outer: Rule | AtRule) =>
      outer.type === 'atrule' && /^(layer octavo\.|scope |[\w-]*keyframes )/.test(`${outer.name} ${outer.params}`);
    if (ancestors.some(isExempt)) continue;

    const selectors = parse(rule.selector);
    const isWithinNamed = ancestors.some((outer) => named.has(outer));
    const bare = isWithinNamed ? [] : selectors.filter((selector) => !namesElements(selector));
    if (bare.length === 0) named.add(rule);
    const styles = rule.nodes.filter((node): node is Declaration => node.type === 'decl' && !node.variable);
    const isUniversal = bare.every((selector) => /^\s*\*?(::?(before|after|backdrop))?\s*$/.test(String(selector)));
    const stylesPage = bare.every((selector) => isPage(compoundsOf(selector).at(-1)));
    const inProse = isWithinNamed ? [] : selectors.filter(namesOnlyProse);
    for (const selector of selectors) {
      renameProse(selector);
      renameBars(selector);
    }
    // Variables do nothing until a rule of the site's reads them.
    if (styles.length > 0) for (const selector of [...bare, ...inProse]) confine(selector);
    rule.selector = selectors.join();

    const resets = styles.filter((style) => !style.important && (isUniversal || isReset(style)));
    const isTopLevel = ancestors.every(({ type }) => type === 'atrule');
    if (bare.length === selectors.length && !stylesPage && isTopLevel && resets.length > 0) sink(rule, resets, root);
    spareBlockColours(rule, [...bare, ...inProse]);
  }
  return root.toString();
}

export const contentStyles: Plugin = {
  // With no `enforce`, it gets plain CSS: Sass, Tailwind and CSS modules have run.
  name: 'octavo:content-styles',
  applyToEnvironment: ({ config }) => config.consumer === 'client',
  transform: {
    filter: { id: { include: /\.(p?css|s[ac]ss|less|styl(us)?)(\?|$)/, exclude: /[?&](raw|url|inline)\b/ } },
    handler: (css) => ({ code: keepToContent(css), map: null }),
  },
};
