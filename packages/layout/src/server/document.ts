import {
  allBlogs,
  dataUrl,
  encodeHref,
  type HeadTag,
  ownLocale,
  type RedirectPage,
  type Site,
  translate,
} from '@octavo/manifest';
import type { ShownPage } from '../app.ts';
import { alternatesOf, defaultTags, identityOf, MANAGED, mergeTags, pageTags } from '../head/tags.ts';
import { ANNOUNCER_ID } from '../page/focus.ts';
import { matchesPath } from '../paths.ts';
import { NO_SCRIPTS } from '../startup.ts';
import { DATA_ID, ROOT_ID } from '../view.ts';
import { readHoisted } from './hoisted.ts';
import { attributesHtml, escapeHtml, inlineJson, tagHtml } from './html.ts';
import { INLINE_STYLE, inlineScriptHtml } from './inline-script.ts';

/** URLs of the bundle's files. */
export interface PageAssets {
  styles?: string[];
  /** Modules that the scripts will import. */
  preloads?: string[];
}

export interface Assets extends PageAssets {
  /** The entry modules. */
  scripts: string[];
  /** A script that sets `self.octavoSite` to the site file, which pages then go without. */
  siteScript?: string;
  /** What one page needs besides: the files of its React page, or of the modules that its body imports. */
  forPage?: (page: ShownPage) => PageAssets | undefined;
}

export interface DocumentParts {
  page?: ShownPage;
  /** What `Head` components added. */
  addedTags?: HeadTag[];
  /** What React wrote for the head. */
  hoisted?: string;
  markup?: string[];
  /** Further members of the inlined JSON object, each with a comma before it. */
  json?: string[];
}

const link = (attributes: Record<string, string>) => tagHtml({ tagName: 'link', attributes });
const stylesHtml = (urls: string[] = []) => urls.map((href) => link({ rel: 'stylesheet', href })).join('');

/** A page can be read without its scripts, so they leave a slow connection to its styles and pictures first. */
const AFTER_CONTENT = { fetchpriority: 'low' };
const scriptsHtml = (urls: string[]) =>
  urls.map((src) => tagHtml({ tagName: 'script', attributes: { type: 'module', src, ...AFTER_CONTENT } })).join('');
const preloadsHtml = (urls: string[] = []) =>
  urls.map((href) => link({ rel: 'modulepreload', href, ...AFTER_CONTENT })).join('');

/** Deferred scripts run in order, so their data is there for a module that reads it as it loads. */
function dataScriptsHtml({ baseUrl, messages }: Site, { siteScript }: Assets) {
  return [messages && dataUrl(baseUrl, messages.replace(/\.json$/, '.js')), siteScript]
    .map((src) => (src ? tagHtml({ tagName: 'script', attributes: { defer: '', src, ...AFTER_CONTENT } }) : ''))
    .join('');
}

/** Without an icon, a browser asks for /favicon.ico, which is outside the base URL and seldom there. */
function iconHtml({ favicon, headTags = [] }: Site) {
  const configured = headTags.some(({ attributes }) => attributes?.rel?.split(' ').includes('icon'));
  return favicon || !configured ? link({ rel: 'icon', href: encodeHref(favicon ?? 'data:,') }) : '';
}

function siteLinksHtml(site: Site) {
  const { search } = site;
  const algolia = search?.algolia && `https://${search.algolia.appId}-dsn.algolia.net`;
  return [
    ...allBlogs(site)
      .flatMap(({ feeds = [] }) => feeds)
      .map(({ mediaType, href, title }) => link({ rel: 'alternate', type: mediaType, href: encodeHref(href), title })),
    algolia ? link({ rel: 'preconnect', href: algolia, crossorigin: 'anonymous' }) : '',
  ].join('');
}

/** DocSearch's crawler looks for a title at `header h1`, where Docusaurus puts it even if the page's text holds it. */
function crawlerTitleHtml({ search }: Site, page: ShownPage | undefined, markup: string[]) {
  if (!search?.algolia || !page || !('hideTitle' in page && page.hideTitle)) return '';
  const ownTitle = /<h1[^>]*>(.*?)<\/h1>/s.exec(markup.join(''))?.[1]?.replace(/<[^>]*>/g, '');
  return `<div hidden><header><h1>${ownTitle?.trim() || escapeHtml(page.plainTitle ?? page.title)}</h1></header></div>`;
}

/** Returns a function that writes whole documents, in pieces. What all of them share is serialised once. */
export function createDocumentWriter(site: Site, assets: Assets): (parts: DocumentParts) => string[] {
  const marker = ` ${MANAGED}`;
  const defaults = defaultTags(site);
  const defaultsHtml = new Map(defaults.map((tag) => [tag, tagHtml(tag, marker)]));
  const homeScript = inlineScriptHtml(site, { isHome: true });
  const notFoundScript = inlineScriptHtml(site, { isNotFound: true });
  const otherScript = inlineScriptHtml(site, {});
  const bundleStyles = `<style>${INLINE_STYLE}</style>${iconHtml(site)}${siteLinksHtml(site)}${stylesHtml(assets.styles)}`;
  const configured = (site.headTags ?? [])
    .filter((tag) => !identityOf(tag))
    .map((tag) => tagHtml(tag))
    .join('');
  const bundleScripts = dataScriptsHtml(site, assets) + scriptsHtml(assets.scripts) + preloadsHtml(assets.preloads);
  const [preBody, postBody] = [site.preBodyTags, site.postBodyTags].map((tags = []) =>
    tags.map((tag) => tagHtml(tag)).join(''),
  );
  const startingState = { 'data-theme': site.colorMode.defaultMode, [NO_SCRIPTS]: '' };
  const afterMarkup =
    `</div><div id="${ANNOUNCER_ID}" aria-live="assertive" aria-atomic="true"></div>` +
    `<script type="application/json" id="${DATA_ID}">{"site":${inlineJson(assets.siteScript ? null : site)}`;
  const end = `}</script>${postBody}</body></html>\n`;

  return ({ page, addedTags = [], hoisted = '', markup = [], json = [] }) => {
    const { tags, html, body } = mergeTags([...defaults, ...(page ? pageTags(site, page) : []), ...addedTags]);
    const own = page && assets.forPage?.(page);
    const { identities, leading, trailing } = readHoisted(hoisted);
    const isHome = page && matchesPath(page.path, site.baseUrl, true);
    const script = page?.kind === 'notFound' ? notFoundScript : isHome ? homeScript : otherScript;
    let [unique, others] = ['', ''];
    // These are many, and have no identity, so they need not be merged.
    for (const { hreflang, href } of page ? alternatesOf(site, page) : []) {
      others += `<link rel="alternate" hreflang="${escapeHtml(hreflang)}" href="${escapeHtml(href)}"${marker}>`;
    }
    for (const tag of tags) {
      const identity = identityOf(tag);
      if (!identity) others += tagHtml(tag, marker);
      else if (!identities.has(identity)) unique += defaultsHtml.get(tag) ?? tagHtml(tag, marker);
    }
    return [
      `<!doctype html><html${attributesHtml(Object.assign(html, startingState))}><head><meta charset="utf-8">${unique}${leading}`,
      script,
      bundleStyles,
      `${stylesHtml(own?.styles)}${configured}${others}${bundleScripts}${preloadsHtml(own?.preloads)}${trailing}</head>`,
      `<body${attributesHtml(body)}>${preBody}${crawlerTitleHtml(site, page, markup)}<div id="${ROOT_ID}">`,
      ...markup,
      afterMarkup,
      ...json,
      end,
    ];
  };
}

/** The script keeps the query and the hash; the refresh serves readers without scripts. */
export function redirectDocument(site: Site, { path, to: href }: RedirectPage): string {
  const to = encodeHref(href);
  const canonical = to.startsWith('/') ? (site.url ?? '') + to : to;
  return (
    `<!doctype html><html${attributesHtml({ lang: ownLocale(site).htmlLang })}><head><meta charset="utf-8">` +
    `<title>${escapeHtml(site.title)}</title>${link({ rel: 'canonical', href: canonical })}${iconHtml(site)}` +
    inlineScriptHtml(site, { isHome: matchesPath(path, site.baseUrl, true), redirect: { path, to } }) +
    `<meta http-equiv="refresh" content="0; url=${escapeHtml(to)}"></head>` +
    `<body><a href="${escapeHtml(to)}">${escapeHtml(translate('octavo.redirect.link', 'Continue to {address}', { address: to }))}</a></body></html>\n`
  );
}
