import { readFile } from 'node:fs/promises';
import type { DefaultTreeAdapterTypes as Dom } from 'parse5';
import styleToJs from 'style-to-js';
import type { Plugin } from 'vite';
import { ownFile } from '../installation.ts';
import { withSlashes } from '../paths.ts';
import type { SiteFolder } from './site-folder.ts';

const camelCase = (name: string) => name.replace(/[-:](\w)/g, (_, letter: string) => letter.toUpperCase());

function propsOf({ attrs }: Dom.Element) {
  const props: Record<string, unknown> = {};
  for (const { prefix, name: localName, value } of attrs) {
    const name = prefix ? `${prefix}:${localName}` : localName;
    if (name === 'style') props.style = styleToJs(value, { reactCompat: true });
    else if (name === 'class') props.className = value;
    else if (/^(data|aria)-/.test(name)) props[name] = value;
    // Other names with a colon are the private notes of drawing programs.
    else if (prefix || !name.includes(':')) props[camelCase(name)] = value;
  }
  return props;
}

function removeComments(parent: Dom.ParentNode) {
  parent.childNodes = parent.childNodes.filter((node) => node.nodeName !== '#comment');
  for (const node of parent.childNodes) if ('childNodes' in node) removeComments(node);
}

/** The arguments of `svgComponent` in ../app/svg.tsx. The file is parsed as HTML, which is what it becomes part of. */
async function readSvg(file: string) {
  const { parseFragment, serializeOuter } = await import('parse5');
  const root = parseFragment(await readFile(file, 'utf8')).childNodes.find((node) => node.nodeName === 'svg');
  if (!root || !('attrs' in root)) return undefined;
  removeComments(root);
  const markup = (isTitle: boolean) =>
    root.childNodes
      .filter((node) => (node.nodeName === 'title') === isTitle)
      .map((node) => serializeOuter(node))
      .join('')
      .trim();
  return [propsOf(root), markup(true), markup(false)];
}

/** Makes an SVG file of the site import as a component, as in Docusaurus. With `?url` it imports as its address. */
export function svgComponents(folder: SiteFolder): Plugin {
  return {
    name: 'octavo:svg',
    enforce: 'pre',
    load: {
      filter: { id: /\.svg$/ },
      async handler(file) {
        if (!folder.nameOf(file)) return null;
        const parts = (await readSvg(file)) ?? this.error('this file has no <svg> element.');
        const code = `import { svgComponent } from ${JSON.stringify(withSlashes(ownFile('app/svg.js')))};
export default svgComponent(${parts.map((part) => JSON.stringify(part))});`;
        return { code, moduleType: 'js' };
      },
    },
  };
}
