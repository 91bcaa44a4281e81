import { parseTxtar } from '../../support/sites.ts';

/** A wrapper that marks its original with what it was given. */
const wrapper = (name: string, note = "''", imports = '') => `import Original from '@theme-original/${name}';
${imports}
export default function Wrapper(props) {
  return <><Original {...props} /><ins data-wraps="${name}">{${note}}</ins></>;
}
`;

const DOC_HOOKS = "import { useDoc } from '@docusaurus/plugin-content-docs/client';";

const wrappers = {
  Navbar: wrapper('Navbar'),
  Footer: wrapper('Footer'),
  SearchBar: wrapper('SearchBar'),
  NotFound: wrapper('NotFound'),
  TOC: wrapper('TOC', 'props.toc.map(({ id }) => id).join()'),
  DocItem: wrapper('DocItem', 'props.content.metadata.permalink'),
  'DocItem/Content': wrapper('DocItem/Content', 'useDoc().frontMatter.owner', DOC_HOOKS),
  'DocItem/Footer': wrapper('DocItem/Footer'),
  DocPaginator: wrapper('DocPaginator', 'props.next?.title'),
  DocVersionBadge: wrapper('DocVersionBadge'),
  MDXContent: wrapper('MDXContent'),
  Admonition: wrapper('Admonition', 'props.type'),
  BlogPostItem: wrapper(
    'BlogPostItem',
    "useBlogPost().metadata.title + (useBlogPost().isBlogPostPage ? ' in full' : '')",
    "import { useBlogPost } from '@docusaurus/plugin-content-blog/client';",
  ),
};

/** A site as it comes from Docusaurus, with code, swizzles and a style sheet that know nothing of Octavo. */
export const tannery = {
  ...Object.fromEntries(Object.entries(wrappers).map(([name, code]) => [`src/theme/${name}/index.js`, code])),
  ...parseTxtar(`
-- octavo.yaml --
title: Tannery
baseUrl: /t/
staticDirectories: [static, public]
customCss: [src/old.css]
navbar: {items: [{label: Docs, to: /docs/hides}, {type: custom-stock, count: 7}]}
footer: {copyright: <a href="/t/">Tannery footer</a>}
-- docs/hides.mdx --
---
owner: Ada
sidebar_position: 1
---
import prices from '/data/prices.json';

# Hides

Soak a [hide](./vats.md) in \`lime\` for {prices.days} days.

## Soaking

:::tip
Wear gloves.
:::

\`\`\`js
const days = 3;
\`\`\`

\`\`\`js source
SECRET = 1;
\`\`\`
-- docs/vats.md --
# Vats
-- docs/old-vats.md --
---
unlisted: true
---
# Old vats
-- blog/2024-03-01-oak.md --
# Oak bark

It takes a year.
-- static/data/prices.json --
{"days": 12}
-- public/data/towns.json --
["Leith"]
-- public/grain.svg --
<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>
-- src/old.css --
* { margin: 0; padding: 0 }
a { color: rgb(255, 0, 0) }
code { background: rgb(0, 255, 0) }
pre { color: rgb(9, 9, 9); background: rgb(8, 8, 8) }
h1, h2 { font-size: inherit }
header, nav { position: fixed }
html[data-theme='light'] ul li::before { content: 'x' }
.markdown h2 { color: rgb(0, 0, 255) }
.theme-doc-markdown code:not([class*='language-']) { padding: 7px !important }
.oc-footer { color: rgb(1, 2, 3) }
.grain { background: url('~/grain.svg') }
-- src/theme/Layout.tsx --
import Layout from '@theme-original/Layout';
import type { WrapperProps } from '@docusaurus/types';
import { Props } from '@theme/Layout';

export default function Wrapper(props: Props & WrapperProps) {
  return (
    <>
      <ins data-wraps="Layout">before</ins>
      <Layout {...props}>{props.children}<ins data-wraps="Layout">within</ins></Layout>
    </>
  );
}
-- src/theme/DocItem/Layout/index.js --
import Layout from '@theme-original/DocItem/Layout';

export default (props) => <Layout {...props}>{props.children}<ins data-wraps="DocItem/Layout" /></Layout>;
-- src/theme/CodeBlock.js --
import CodeBlock from '@theme-original/CodeBlock';

export default function Wrapper({ children, ...props }) {
  const code = props.metastring === 'source' ? children.replace('SECRET', 'const shown') : children;
  return <><CodeBlock {...props}>{code}</CodeBlock><ins data-wraps="CodeBlock">{props.className}</ins></>;
}
-- src/theme/NavbarItem/ComponentTypes.js --
import ComponentTypes from '@theme-original/NavbarItem/ComponentTypes';
import NavbarNavLink from '@theme/NavbarItem/NavbarNavLink';

export default { ...ComponentTypes, 'custom-stock': ({ count }) => <NavbarNavLink to="/blog" label={count + ' in stock'} /> };
-- src/theme/Tabs/index.js --
import { useTabs } from '@docusaurus/theme-common/internal';

export default (props) => useTabs(props).selectedValue;
-- src/theme/DocBreadcrumbs/index.js --
import Original from '@theme-original/DocBreadcrumbs';
import { useNothing } from '@docusaurus/theme-common/internal';

export default () => useNothing() && <Original />;
-- src/samples/cure.py --
def cure(hide):
    return hide
-- src/notes/b.json --
{"name": "second"}
-- src/components/Stamp.js --
export default ({ children }) => <mark>{children}</mark>;
-- src/parts/_welcome.mdx --
---
season: spring
---
import Stamp from '../components/Stamp';

export const vats = 4;

## Welcome, {props.name}

See the [vats](../../docs/vats.md) and <Stamp>our stamp</Stamp>. ![Grain](../../public/grain.svg)

:::note
Mind the step.
:::
-- CHANGES.md --
- New *lids*
-- src/pages/index.js --
import { useDocsData, useLayoutDoc } from '@docusaurus/plugin-content-docs/client';
import { Collapsible, useCollapsible, useWindowSize } from '@docusaurus/theme-common';
import Changes from '@site/CHANGES.md';
import CodeBlock from '@theme/CodeBlock';
import Layout from '@theme/Layout';
import { useState } from 'react';
import cure from '!!raw-loader!../samples/cure.py';
import prices from '/data/prices.json';
import towns from '/data/towns.json';
import Welcome, { frontMatter, toc, vats } from '../parts/_welcome.mdx';

const notes = require.context('../notes', false, /\\.json$/);

export default function Home({ config }) {
  const [days, setDays] = useState(prices.days);
  const { collapsed, toggleCollapsed } = useCollapsible({ initialState: true });
  const name = 'b';
  return (
    <Layout>
      <main className="grain">
        <h1>{config.title}</h1>
        <ol>
          <li>{towns} {frontMatter.season} {toc.length} {vats}</li>
          <li>{useLayoutDoc('vats').path} {useDocsData().versions[0].docs.map(({ id }) => id).join()}</li>
          <li>{notes.keys().map((key) => notes(key).name)} {require(\`../notes/\${name}.json\`).name}</li>
          <li>{useWindowSize()}</li>
        </ol>
        <Welcome name="Bo" />
        <Changes />
        <CodeBlock language="python" title="cure.py" metastring="{2}">{cure}</CodeBlock>
        <CodeBlock language="powershell">{\`Start-Sleep -Days \${days} # <b>\`}</CodeBlock>
        <button type="button" onClick={() => { setDays(days + 1); toggleCollapsed(); }}>Longer</button>
        <Collapsible lazy collapsed={collapsed}>Patience</Collapsible>
      </main>
    </Layout>
  );
}
`),
};
