import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { ownFile } from '../installation.ts';
import { withSlashes } from '../paths.ts';
import type { SiteFolder } from './site-folder.ts';

const ROOT = /<svg\b((?:"[^"]*"|'[^']*'|[^"'>])*?)(?:\/>|>(.*)<\/svg\s*>)/s;
const ATTRIBUTE = /([\w:-]+)\s*=\s*(["'])(.*?)\2/gs;

const camelCase = (name: string) => name.replace(/[-:](\w)/g, (_, letter: string) => letter.toUpperCase());

function styleOf(declarations: string) {
  const pairs = [...declarations.matchAll(/([\w-]+)\s*:\s*([^;]+)/g)];
  return Object.fromEntries(
    pairs.map(([, name = '', value]) => [name.startsWith('--') ? name : camelCase(name), value]),
  );
}

function propsOf(attributes: string) {
  const props: Record<string, unknown> = {};
  for (const [, name = '', , value = ''] of attributes.matchAll(ATTRIBUTE)) {
    if (name === 'style') props.style = styleOf(value);
    else if (name === 'class') props.className = value;
    else if (/^(data|aria)-/.test(name)) props[name] = value;
    // Other names with a colon are the private notes of drawing programs.
    else if (!name.includes(':') || /^(xml:|xlink:|xmlns:xlink)/.test(name)) props[camelCase(name)] = value;
  }
  return props;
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
        const text = (await readFile(file, 'utf8')).replace(/<!--.*?-->/gs, '');
        const [, attributes = '', content = ''] = ROOT.exec(text) ?? this.error('this file has no <svg> element.');
        const code = `import { svgComponent } from ${JSON.stringify(withSlashes(ownFile('app/svg.js')))};
export default svgComponent(${JSON.stringify(propsOf(attributes))}, ${JSON.stringify(content.trim())});`;
        return { code, moduleType: 'js' };
      },
    },
  };
}
