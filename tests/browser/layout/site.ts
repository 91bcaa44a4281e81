import { parseTxtar } from '../../support/sites.ts';

export const AWKWARD = `</script><!-- $& $' <b>"x"</b> &amp;`;

const paragraphs = (count) => Array.from({ length: count }, (_, n) => `Paragraph ${n} of filler.`).join('\n\n');
const numbered = Array.from({ length: 60 }, (_, n) => `n${n}`);

const written = parseTxtar(`
-- octavo.yaml --
title: Harbour
tagline: Notes on boats
url: https://harbour.example
favicon: img/icon.svg
app: src/app.jsx
routes: [/owned]
customFields: {port: Leith}
announcementBar: {id: regatta, content: Regatta on Sunday, backgroundColor: '#102030', textColor: '#fafafa'}
markdown: {components: [Badge], overrides: [a]}
scripts: [/configured.js]
stylesheets: [/configured.css]
headTags:
  - {tagName: meta, attributes: {name: 'twitter:card', content: summary}}
  - {tagName: script, innerHTML: 'window.inlineRuns = (window.inlineRuns ?? 0) + 1'}
redirects: [{from: /old, to: /docs/long}]
docs: {lastVersion: current, versions: {current: {label: Next}}}
navbar:
  items:
    - {type: doc, docId: intro, label: Docs}
    - {to: /blog, label: Blog}
    - {to: /links, label: Links}
    - {type: docsVersionDropdown, position: right}
footer: {copyright: Harbour footer}
-- versions.json --
["1.0"]
-- versioned_docs/version-1.0/intro.md --
# Old intro
-- versioned_sidebars/version-1.0-sidebars.json --
{"docs": ["intro"]}
-- static/img/icon.svg --
<svg xmlns="http://www.w3.org/2000/svg"/>
-- static/configured.js --
window.fileRuns = (window.fileRuns ?? 0) + 1;
-- static/configured.css --
:root { --configured: yes; }
-- static/plain.html --
<!doctype html><title>Plain</title><link rel="icon" href="data:,"><h1>A static file</h1>
-- docs/intro.md --
---
sidebar_position: 1
description: Where to start
keywords: [boats, ropes]
image: /img/icon.svg
tags: [basics]
---
# Intro

See [the long page](long.md), [its end](long.md#the-end) and [its accents](long.md#安装-über).
-- docs/long.md --
---
sidebar_position: 2
---
# Long

[Down](#the-end)

${paragraphs(50)}

## 安装 Über

${paragraphs(50)}

## The end

[Back to the intro](intro.md)

${paragraphs(50)}
-- docs/mixed.mdx --
---
sidebar_position: 3
---
import Tabs from '@theme/Tabs';
import TabItem from '@theme/TabItem';
import Counter from '@site/src/counter.jsx';

# Mixed

Before the components.

<Tabs lazy groupId="rig">
  <TabItem value="sloop" label="Sloop">One mast.</TabItem>
  <TabItem value="ketch" label="Ketch">

  - Two **masts**.

  </TabItem>
</Tabs>

- An item with a <Badge>new</Badge> badge
- A plain item

<Counter><b>Knots</b></Counter>
-- docs/Über uns.md --
# Über uns
-- docs/100%.md --
# Whole
-- docs/legacy.md --
---
slug: /legacy.html
---
# Legacy
-- docs/awkward.md --
---
title: ${JSON.stringify(AWKWARD)}
description: ${JSON.stringify(AWKWARD)}
tags: [${JSON.stringify(AWKWARD)}]
---
Text.
-- docs/hidden.md --
---
unlisted: true
---
# Hidden
-- docs/many/_category_.json --
{"label": "Many", "link": {"type": "generated-index"}}
-- docs/many/list.md --
# List

${numbered.map((name) => `[${name}](${name}.md)`).join(' ')}
-- blog/authors.yml --
desk: {name: Editorial desk, page: true}
-- blog/2024-03-01-thaw.md --
---
title: Thaw
authors: desk
tags: [weather]
---
The ice has gone.

<!-- truncate -->

So we sail.
-- src/app.jsx --
import { defineApp } from '@octavo/layout';
import { themeComponents, themeSlots } from '@octavo/theme/site';
import '@octavo/theme/base.css';
import '@octavo/theme/styles.css';

export default defineApp({
  slots: {
    ...themeSlots,
    ProgressBar: (props) => <div data-testid="progress" data-props={JSON.stringify(props)}><themeSlots.ProgressBar {...props} /></div>,
    Footer: () => {
      if (globalThis.footerBroken) throw new Error('The footer broke');
      return <themeSlots.Footer />;
    },
  },
  components: {
    ...themeComponents,
    Badge: ({ children }) => <mark>{children}</mark>,
    a: ({ children, ...props }) => <a {...props} data-own="">{children}</a>,
  },
  pages: { '/owned': () => import('./owned.jsx'), '/search': () => import('./owned.jsx') },
  onRouteChange: ({ location, previous }) => {
    window.changes = [...(window.changes ?? []), [location.pathname + location.hash, previous?.pathname, document.title]];
  },
});
-- src/owned.jsx --
export default () => <h1>Owned by the app</h1>;
-- src/counter.jsx --
import { useState } from 'react';

export default function Counter({ children }) {
  const [count, setCount] = useState(0);
  return <button type="button" onClick={() => setCount(count + 1)}>{children}: {count}</button>;
}
-- src/chart.jsx --
import './chart.css';

export default () => <p className="chart">The chart</p>;
-- src/chart.css --
.chart { font-style: italic; }
-- src/tide.jsx --
export default () => <p>High tide</p>;
-- src/pages/index.jsx --
export default () => <main><h1>Home</h1></main>;
-- src/pages/about.md --
# About
-- src/pages/links.jsx --
import { Link, useLocation, useSite } from '@octavo/layout';
import { useLocation as useRouterLocation } from 'react-router-dom';

export default function Links() {
  const { baseUrl } = useSite();
  const { pathname, search } = useLocation();
  return (
    <>
      <h1>Links</h1>
      <output>{pathname}{search}</output>
      <samp>{useRouterLocation().pathname}</samp>
      <p><Link href={baseUrl} activeClassName="on">By prefix</Link></p>
      <p><Link href={baseUrl} activeClassName="on" exact>Exactly home</Link></p>
      <p><Link href={baseUrl + 'links/'} activeClassName="on" exact className="own">Exactly here</Link></p>
      <p><Link href={baseUrl + 'lin'} activeClassName="on" prefetch={false}>Part of a word</Link></p>
      <p><Link href={baseUrl + 'about'} replace prefetch={false}>Replacing</Link></p>
      <p><Link href={baseUrl + 'described'}>React page</Link></p>
    </>
  );
}
-- src/pages/described.jsx --
import { Head } from '@octavo/layout';
import { lazy, Suspense } from 'react';

const Tide = lazy(() => import('../tide.jsx'));

export default () => (
  <>
    <Head title="Outer" description="Said by the page">
      <html className="described" />
      <meta name="robots" content="noarchive" />
      <script type="application/ld+json">{JSON.stringify({ name: ${JSON.stringify(AWKWARD)} })}</script>
    </Head>
    <h1>Described<Head title="Inner" /></h1>
    <Suspense fallback="Waiting"><Tide /></Suspense>
  </>
);
-- src/pages/lazy.jsx --
import { lazyPart } from '@octavo/layout';
import { useState } from 'react';

const Chart = lazyPart(() => import('../chart.jsx'));

export default function Lazy() {
  const [shown, show] = useState(false);
  return <><h1>Lazy</h1><button type="button" onClick={() => show(true)}>Show</button>{shown && <Chart />}</>;
}
-- src/pages/fragile.jsx --
export default function Fragile() {
  if (globalThis.broken) throw new Error('The mast broke', { cause: new Error('The stay parted', { cause: 'Rust' }) });
  return <h1>Fragile</h1>;
}
-- src/pages/exportless.jsx --
export default typeof window === 'undefined' ? () => <h1>Only at build time</h1> : undefined;
-- src/pages/state.jsx --
import { useColorMode, useDocsVersions, useSearchTags, useStoredValue } from '@octavo/layout';

export default function State() {
  const { colorMode } = useColorMode();
  const { current } = useDocsVersions();
  const [note, setNote] = useStoredValue('note');
  return (
    <>
      <h1>State</h1>
      <output>{[colorMode, current.label, useSearchTags(), note].join(' ')}</output>
      <button type="button" onClick={() => setNote('kept')}>Keep</button>
    </>
  );
}
`);

/** One site for most tests, since each build costs seconds. */
export const harbour = {
  ...written,
  ...Object.fromEntries(numbered.map((name) => [`docs/many/${name}.md`, `# Page ${name}\n`])),
};

/** A site with nothing but docs and the given configuration. */
const docsOnly = (config) => ({
  'octavo.yaml': `title: Skiff\n${config}`,
  'docs/intro.md': '# Intro\n\n[Oars](oars.md)\n',
  'docs/oars.md': '# Oars\n',
});

export const followsSystem = docsOnly(`
trailingSlash: false
storage: {namespace: skiff}
locale: {code: ar, direction: rtl, htmlLang: ar-EG}
colorMode: {respectPrefersColorScheme: true}
announcementBar: {id: a, content: Always here, isCloseable: false}
`);

export const withoutSwitch = docsOnly(`
trailingSlash: true
noIndex: true
colorMode: {defaultMode: dark, disableSwitch: true, respectPrefersColorScheme: true}
algolia: {appId: APP, apiKey: key, indexName: skiff}
`);
