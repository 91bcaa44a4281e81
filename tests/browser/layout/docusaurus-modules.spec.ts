import { expect, heading, link, open, test } from './fixtures.ts';

const files = `
-- octavo.yaml --
title: Dinghy
tagline: Small boats
url: https://dinghy.example
baseUrl: /boats/
customFields: {port: Leith}
footer: {copyright: Dinghy footer}
markdown: {components: [Shout]}
-- docs/intro.mdx --
# Intro

<Shout>ahoy</Shout>
-- src/theme/Root.js --
import Root from '@theme-original/Root';
import { createContext } from 'react';

export const Captain = createContext('nobody');
export default ({ children }) => <Root><Captain value="the skipper">{children}</Captain></Root>;
-- src/theme/MDXComponents.js --
import MDXComponents from '@theme-original/MDXComponents';

export default { ...MDXComponents, Shout: ({ children }) => <strong>{children}!</strong> };
-- src/pages/index.js --
import BrowserOnly from '@docusaurus/BrowserOnly';
import ExecutionEnvironment from '@docusaurus/ExecutionEnvironment';
import Head from '@docusaurus/Head';
import Link from '@docusaurus/Link';
import { useHistory, useLocation } from '@docusaurus/router';
import { useColorMode } from '@docusaurus/theme-common';
import Translate, { translate } from '@docusaurus/Translate';
import useBaseUrl from '@docusaurus/useBaseUrl';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import useIsBrowser from '@docusaurus/useIsBrowser';
import { Captain } from '@site/src/theme/Root';
import Heading from '@theme/Heading';
import Layout from '@theme/Layout';
import { useContext } from 'react';

export default function Home() {
  const { siteConfig, i18n } = useDocusaurusContext();
  const { colorMode, setColorMode } = useColorMode();
  const history = useHistory();
  return (
    <Layout title="Welcome" description="The front page">
      <Head><meta name="port" content={siteConfig.customFields.port} /></Head>
      <main>
        <Heading as="h1">{siteConfig.title}: {siteConfig.tagline}</Heading>
        <Heading as="h2" id="facts">Facts</Heading>
        <ul>
          <li>{i18n.currentLocale} {useContext(Captain)}</li>
          <li>{useBaseUrl('img/a.png')} {useBaseUrl('/boats/b.png')} {useBaseUrl('/c.png', { absolute: true })}</li>
          <li><Translate values={{ who: <i>you</i> }}>{'Hello, {who} and {nobody}'}</Translate> {translate({ message: '{n} oars' }, { n: 2 })}</li>
          <li>{useIsBrowser() ? 'browser' : 'build'} <BrowserOnly fallback="waiting">{() => String(ExecutionEnvironment.canUseDOM)}</BrowserOnly></li>
          <li>{colorMode} {useLocation().search}</li>
        </ul>
        <Link to="/docs/intro">Read</Link> <Link href="https://example.org">Away</Link> <Link to="pathname:///chart.pdf">Chart</Link>
        <button type="button" onClick={() => { setColorMode('dark'); history.replace({ search: 'night=1' }); }}>Night</button>
      </main>
    </Layout>
  );
}
-- src/pages/parts.tsx --
import Admonition from '@theme/Admonition';
import CodeBlock from '@theme/CodeBlock';
import Details from '@theme/Details';
import DocCardList from '@theme/DocCardList';
import Layout from '@theme/Layout';
import TabItem from '@theme/TabItem';
import Tabs from '@theme/Tabs';
import ThemedImage from '@theme/ThemedImage';
import TOCInline from '@theme/TOCInline';

export default () => (
  <Layout noFooter wrapperClassName="parts">
    <Admonition type="tip">Mind the boom</Admonition>
    <CodeBlock language="js" title="row.js">{'row(2)'}</CodeBlock>
    <Details summary="More">Hidden depths</Details>
    <Tabs groupId="oar"><TabItem value="Port">Left</TabItem><TabItem value="Starboard">Right</TabItem></Tabs>
    <DocCardList items={[{ type: 'link', label: 'A card', href: '/boats/docs/intro' }]} />
    <TOCInline toc={[{ id: 'x', value: 'An entry', level: 2 }]} />
    <ThemedImage alt="Flag" sources={{ light: 'data:,light', dark: 'data:,dark' }} />
  </Layout>
);
-- src/pages/moved.jsx --
import { Redirect } from '@docusaurus/router';

export default () => <Redirect to="/boats/docs/intro" />;
`;

test('a Docusaurus home page works as it is', async ({ page, serveSite }) => {
  const site = await serveSite(files);
  expect(await (await page.request.get(site)).text()).toMatch(/<title[^>]*>Welcome \| Dinghy<.*build.{0,20}waiting/s);
  await open(page, site);
  await expect(heading(page)).toHaveText('Dinghy: Small boats');
  await expect(page.locator('meta[name=port]')).toHaveAttribute('content', 'Leith');
  await expect(link(page, 'Link to Facts')).toHaveAttribute('href', '#facts');
  await page.getByRole('button', { name: 'Night' }).click();
  await expect(page.locator('main li')).toHaveText([
    'en the skipper',
    '/boats/img/a.png /boats/b.png https://dinghy.example/boats/c.png',
    'Hello, you and {nobody} 2 oars',
    'browser true',
    'dark ?night=1',
  ]);
  await expect(link(page, 'Away')).toHaveAttribute('target', '_blank');
  await expect(page.locator('a[href="/boats/chart.pdf"][target=_blank]')).toHaveText('Chart');
  await link(page, 'Read').click();
  await expect(page.locator('main strong')).toHaveText('ahoy!');
});

test('the theme’s components can be imported', async ({ page, serveSite }) => {
  await open(page, `${await serveSite(files)}parts`);
  await expect(page.locator('.parts [role=note]')).toContainText('Mind the boom');
  await expect(page.locator('.parts figure')).toContainText(/row\.js.*row\(2\)/);
  await page.getByText('More').click();
  await expect(page.getByText('Hidden depths')).toBeVisible();
  await page.getByRole('tab', { name: 'Starboard' }).click();
  expect(await page.evaluate(() => localStorage['docusaurus.tab.oar'])).toBe('Starboard');
  await expect(link(page, 'An entry')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Flag' })).toHaveAttribute('src', 'data:,light');
  await expect(page.getByText('Dinghy footer')).toBeHidden();
  await link(page, 'A card').click();
  await expect(page.getByText('Dinghy footer')).toBeVisible();
});

test('Redirect replaces its page in the history', async ({ page, serveSite }) => {
  const site = await serveSite(files);
  await open(page, site);
  await open(page, `${site}moved`);
  await expect(heading(page)).toHaveText('Intro');
  await page.goBack();
  await expect(page).toHaveURL(site);
});
