/** A site with code of its own of every kind, and no node_modules. */
export const codedSite = `
-- octavo.yaml --
title: Harbour
customCss: [src/css/custom.css]
-- tsconfig.json --
{ "extends": "@docusaurus/tsconfig" }
-- docs/intro.md --
# Intro

Plain words.
-- docs/gauge.mdx --
import Gauge from '@site/src/components/Gauge';

# Gauge

<Gauge level={3} />
-- docs/script.mdx --
import Gauge from '@site/src/components/Gauge';

export const double = (n) => n * 2;

# Script

<Gauge level={double(21)} />
-- src/css/custom.css --
@import './colours.css';
.banner { background: url(/img/wave.png), url(./local.png); }
-- src/css/colours.css --
:root { --harbour-blue: #123456; }
-- src/css/local.png --
local picture
-- static/img/wave.png --
static picture
-- static/img/anchor.svg --
<?xml version="1.0"?>
<!-- Drawn with <svg> tools -->
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8" aria-label="Hook &amp; chain" stroke-width="2" style="fill-rule: evenodd"><title>Anchor</title><circle r="4"/></svg>
-- src/components/Gauge/index.js --
import { useState } from 'react';
import styles from './styles.module.css';

export default function Gauge({ level }) {
  const [clicks, setClicks] = useState(0);
  return <button type="button" className={styles.gauge} onClick={() => setClicks(clicks + 1)}>{\`Level \${level + clicks}\`}</button>;
}
-- src/components/Gauge/styles.module.css --
.gauge { color: #654321; }
-- src/pages/index.tsx --
import Link from '@docusaurus/Link';
import Layout from '@theme/Layout';
import clsx from 'clsx';
import styles from './index.module.css';

const Anchor = require('@site/static/img/anchor.svg').default;

export default function Home(): React.ReactNode {
  return (
    <Layout title="Home">
      <main className={clsx('banner', styles.hero)}>
        <Anchor role="img" />
        <Link to="/docs/intro">Read on</Link>
      </main>
    </Layout>
  );
}
-- src/pages/index.module.css --
.hero { padding: 77px; }
`;
