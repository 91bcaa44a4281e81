// The addresses that the site promises. Others may be added; none of these may go.

const words = (text: string) => text.trim().split(/\s+/);
const below = (folder: string, names: string) => words(names).map((name) => `${folder}/${name}`);

export const POSTS = below(
  '/blog',
  `
  annotation-issues announcement-v1 announcement-v2 announcement-v3 chainable-commands community-challenge
  create-node-view-with-content decouple-render maintainers migration-1.0.0 positioner-performance
  serverless-collaborative-editing showcase-next style-selected-node`,
);

export const TAGS = below(
  '/blog/tags',
  `
  annotation announcement beta chaining challenge commands commenting community content-dom highlights migration
  node-view pattern prosemirror remirror showcase state styling tip`,
);

export const ROUTES = [
  ...POSTS,
  ...TAGS,
  ...words(`
  / /blog /blog/archive /blog/page/2 /blog/tags /blog/tags/remirror/page/2 /chat /docs/ /docs/api
  /docs/extensions/ /docs/showcase/ /projects/ /search`),
  ...below(
    '/docs',
    `
  5-min-tutorial contributing controlled-editor errors faq migration-v2 migration-v3 projects static-rendering
  tooling`,
  ),
  ...below(
    '/docs/advanced',
    `
  browser-support creating-extensions naming-conventions updating-editor-externally`,
  ),
  ...below(
    '/docs/api',
    `
  core core-constants core-helpers core-types core-utils create-context-state dev dom i18n icons
  jest-prosemirror multishift paste-rules preset-core preset-formatting preset-react preset-wysiwyg react
  react-components react-core react-editors react-hooks react-renderer react-ssr react-ui remirror
  resizable-view suggest trailing-node types`,
  ),
  ...below('/docs/commands', 'blur focus'),
  ...below(
    '/docs/concepts',
    `
  error-handling extension extra-attributes keymap priority remirror-manager styling`,
  ),
  ...below(
    '/docs/extensions',
    `
  annotation-extension blockquote-extension bold-extension callout-extension code-block-extension code-extension
  codemirror-extension collaboration-extension columns-extension embed-extension emoji-extension
  entity-reference-extension file-extension find-extension font-family-extension font-size-extension
  heading-extension history-extension image-extension italic-extension link-extension list-extension
  markdown-extension mention-atom-extension mention-extension node-formatting-extension placeholder-extension
  positioner-extension react-tables-extension strike-extension sub-extension sup-extension tables-extension
  text-case-extension text-color-extension text-highlight-extension underline-extension yjs-extension`,
  ),
  ...below('/docs/getting-started', 'commands-and-helpers create-manager custom-extension installation render-editor'),
  ...below(
    '/docs/hooks',
    `
  use-active use-chained-commands use-commands use-editor-event use-event use-helpers use-keymap use-mention
  use-mention-atom`,
  ),
  ...below('/docs/showcase', 'markdown richtext social'),
  ...below('/projects', 'auto bugs docs ir next'),
];
