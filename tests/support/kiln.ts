// A site with three locales, two docs collections and two blogs.
import { parseTxtar } from './sites.ts';

const FR = 'i18n/fr/docusaurus-plugin-content';

const files = parseTxtar(`
-- static/manual.txt --
The manual.
-- static/img/logo.svg --
<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle cx="10" cy="10" r="9"/></svg>
-- static/docs/chart.svg --
<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"/>
-- docs/intro.md --
---
sidebar_position: 1
---
# Intro

A kiln hardens clay. Read about [glaze](./glaze.md), or this page [in French](/fr/docs/debut).

## Heat {#heat}
-- docs/glaze.md --
# Glaze

Glaze melts over clay. Go [back to the start](./intro.md). ![A pot](./pot.svg)
-- docs/pot.svg --
<svg xmlns="http://www.w3.org/2000/svg" width="30" height="40"/>
-- versions.json --
["2.0"]
-- versioned_docs/version-2.0/intro.md --
# Older intro

Older clay.
-- api/fire.md --
# Fire

Newest flame for clay.
-- api_versions.json --
["1.0"]
-- api_versioned_docs/version-1.0/fire.md --
# Old fire

Released flame for clay.
-- blog/2024-01-01-hello.md --
---
tags: [pots]
---
# Hello

A first post.
-- news/2024-02-02-open.md --
---
tags: [shop]
---
# Open

The shop is open.
-- src/banner.module.css --
.banner { background: url(/img/logo.svg) no-repeat right; }
-- src/plan.txt --
${'A file that is too long for the bundler to inline.\n'.repeat(100)}
-- src/Banner.jsx --
import Link from '@docusaurus/Link';
import useBaseUrl from '@docusaurus/useBaseUrl';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import Layout from '@theme/Layout';
import styles from './banner.module.css';
import plan from './plan.txt';

export default function Banner({ title }) {
  const { currentLocale, defaultLocale, locales, localeConfigs } = useDocusaurusContext().i18n;
  return (
    <Layout>
      <main className={styles.banner}>
        <h1>{title}</h1>
        <p id="i18n">{[currentLocale, defaultLocale, locales, localeConfigs[currentLocale].direction].join(' ')}</p>
        <img alt="Logo" src={useBaseUrl('/img/logo.svg')} />
        <img alt="Chart" src={useBaseUrl('/docs/chart.svg')} />
        <Link to="/docs/glaze">To glaze</Link> <Link to="/manual.txt">To the manual</Link> <Link to={plan}>To the plan</Link>
      </main>
    </Layout>
  );
}
-- src/pages/index.jsx --
import Banner from '@site/src/Banner';

export default () => <Banner title="Welcome" />;
-- ${FR}-pages/index.jsx --
import Banner from '@site/src/Banner';

export default () => <Banner title="Bienvenue" />;
-- ${FR}-docs/current/intro.md --
---
slug: debut
sidebar_position: 1
---
# Début

Un four durcit la terre. Voir [la glaçure](./glaze.md).

## Chaleur {#heat}
-- ${FR}-blog/tags.yml --
pots: {label: Poteries, permalink: /poteries}
-- ${FR}-blog-news/options.json --
{"title": {"message": "Nouvelles"}}
-- i18n/ar/docusaurus-plugin-content-docs/current/intro.md --
---
sidebar_position: 1
---
# مقدمة

الفرن يقسي الطين.
`);

export const FRENCH_INTRO = `${FR}-docs/current/intro.md`;

export function kiln(settings: object = {}, localeConfigs: object = {}): Record<string, string> {
  const config = {
    title: 'Kiln',
    url: 'https://example.org',
    i18n: { locales: ['en', 'fr', 'ar'], localeConfigs },
    docs: [{ lastVersion: 'current' }, { id: 'api', path: 'api', routeBasePath: 'api' }],
    blog: [{}, { id: 'news', path: 'news', routeBasePath: 'news', title: 'News' }],
    navbar: {
      items: [
        { type: 'doc', docId: 'intro', label: 'Guide' },
        { type: 'doc', docId: 'fire', docsPluginId: 'api', label: 'API' },
        { to: '/blog', label: 'Blog' },
        { to: '/news', label: 'News' },
        { type: 'docsVersionDropdown', position: 'right', className: 'guide-versions' },
        { type: 'docsVersionDropdown', docsPluginId: 'api', position: 'right', className: 'api-versions' },
        {
          type: 'localeDropdown',
          position: 'right',
          dropdownItemsBefore: [{ type: 'html', value: 'Pick one' }],
          dropdownItemsAfter: [{ to: '/docs/glaze', label: 'Help translate' }],
        },
      ],
    },
    ...settings,
  };
  return { ...files, 'octavo.yaml': JSON.stringify(config) };
}

/** The default locale in a folder of its own, French at the top of another domain, and Arabic at a chosen path. */
export const scatteredKiln = () => ({
  ...kiln(
    { baseUrl: '/manual/', contentSecurityPolicy: true },
    {
      en: { baseUrl: '/manual/en/' },
      fr: { url: 'https://example.fr', baseUrl: '/' },
      ar: { baseUrl: '/manual/arabic/' },
    },
  ),
  'docs/intro.md': '# Intro\n',
});
