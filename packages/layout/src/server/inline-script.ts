import { encodeHref, LOAD_TIMEOUT, type Site, translate } from '@octavo/manifest';
import { ANNOUNCER_ID } from '../page/focus.ts';
import { ANNOUNCEMENT_ID } from '../page/frame.tsx';
import { EXTRA_ENDING, LOOKING_UP, NO_SCRIPTS, SCRIPTS_BANNER_ID } from '../startup.ts';
import { collectionAtHome, preferredVersionKey, type Redirect } from '../versions.ts';
import { attributesHtml } from './html.ts';

/**
 * What must run before first paint. Its settings are attributes of its element, so that its text, and with that its
 * hash, is the same on every page of every site. It is text because a bundler would rewrite a function.
 */
export const INLINE_SCRIPT: string = `(() => {
  const settings = document.currentScript.dataset, root = document.documentElement, home = settings.home;
  const stored = (key) => { try { return localStorage.getItem(key + (settings.suffix || "")); } catch {} };
  const show = (id, style, ...content) => {
    const banner = document.getElementById(id) || document.createElement("div");
    banner.id = id;
    banner.dir = "auto";
    banner.setAttribute("role", "alert");
    banner.style.cssText = "background:#fff4f2;color:#410e0b;font:1rem/1.5 system-ui;" + style;
    banner.replaceChildren(...content);
    (document.body || root).prepend(banner);
  };
  const here = location.pathname.replace(/\\/(index\\.html)?$/, "") + "/", misplaced = home && here !== home;
  const warn = () => show("oc-base-url-banner", "margin:1rem;padding:1rem;border:3px solid #b3261e",
    settings.misplaced.split("{found}").join(here));
  if (settings.redirect) {
    if (misplaced) return stop(), warn();
    const [key, versions] = JSON.parse(settings.versions || "[]");
    const to = new URL(new Map(versions).get(stored(key)) || settings.redirect, location.href);
    to.search ||= location.search;
    to.hash ||= location.hash;
    return location.replace(to);
  }

  if ("notFound" in settings && ${EXTRA_ENDING}.test(location.pathname) && !location.pathname.endsWith("/404.html")) {
    root.setAttribute("${LOOKING_UP}", "");
    document.title = settings.notFound;
  }

  const checkScripts = () => {
    if (window.octavo === true) return;
    if (root.hasAttribute("${LOOKING_UP}") && location.pathname.endsWith(".html"))
      return location.replace(location.pathname.replace(/^\\/+/, "/").replace(/(\\/index)?\\.html$/, "") + location.search + location.hash);
    root.removeAttribute("${LOOKING_UP}");
    root.setAttribute("${NO_SCRIPTS}", "");
    if (misplaced) return warn();
    const reload = Object.assign(document.createElement("button"), { textContent: settings.reload, onclick: () => location.reload() });
    show("${SCRIPTS_BANNER_ID}", "padding:.5rem 1rem;font-size:.875rem;text-align:center",
      settings.failed + " ", reload);
  };
  root.removeAttribute("${NO_SCRIPTS}");
  addEventListener("DOMContentLoaded", checkScripts);
  setTimeout(checkScripts, ${LOAD_TIMEOUT});

  const query = new URLSearchParams(location.search);
  const choice = [query.get("docusaurus-theme"), "switch" in settings && stored("theme")].find((mode) => mode === "light" || mode === "dark");
  const system = !choice && "system" in settings;
  root.dataset.theme = system ? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light") : choice || settings.mode;
  root.dataset.themeChoice = system ? "system" : root.dataset.theme;
  query.forEach((value, key) => /^docusaurus-data-[\\w-]+$/.test(key) && root.setAttribute(key.slice(11), value));
  if ("announcement" in settings) root.dataset.announcementBarInitiallyDismissed =
    stored("docusaurus.announcement.dismiss") === "true" && stored("docusaurus.announcement.id") === settings.announcement;
})()`.replace(/\n\s*/g, '');

/** The few rules that behaviour depends on, whatever the theme. */
export const INLINE_STYLE: string =
  `[data-announcement-bar-initially-dismissed=true]:not([data-has-hydrated]) #${ANNOUNCEMENT_ID}{display:none}` +
  '[data-oc-focus]{outline:none}' +
  `[${LOOKING_UP}] main>*{display:none!important}` +
  `#${ANNOUNCER_ID}{position:fixed;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}`;

const flag = (set: boolean | undefined) => (set ? '' : undefined);

/** The key of the reader's chosen version, and where each version starts. */
function versionsJson(site: Site, redirect: Redirect) {
  const collection = collectionAtHome(site, redirect);
  const others = collection?.versions
    .filter(({ isLast }) => !isLast)
    .map(({ name, mainPath }) => [name, encodeHref(mainPath)]);
  return collection && JSON.stringify([preferredVersionKey(collection.id), others]);
}

export function inlineScriptHtml(
  site: Site,
  page: { isHome?: boolean; isNotFound?: boolean; redirect?: Redirect },
): string {
  const { colorMode, announcementBar } = site;
  const home = page.isHome ? encodeURI(site.baseUrl) : undefined;
  const settings = {
    'data-mode': colorMode.defaultMode,
    'data-switch': flag(!colorMode.disableSwitch),
    'data-system': flag(colorMode.respectPrefersColorScheme),
    'data-suffix': site.storageSuffix,
    'data-announcement': announcementBar?.isCloseable ? announcementBar.id : undefined,
    'data-home': home,
    'data-not-found': page.isNotFound ? site.title : undefined,
    'data-redirect': page.redirect?.to,
    'data-versions': page.redirect && versionsJson(site, page.redirect),
    'data-misplaced':
      home &&
      translate(
        'octavo.error.baseUrl',
        'This site did not load properly. The usual cause is a wrong base URL. It was built with baseUrl {built}, so try baseUrl {found} instead.',
        { built: home, found: '{found}' },
      ),
    'data-failed': page.redirect
      ? undefined
      : translate(
          'octavo.error.scripts',
          "This page's scripts have not loaded, so search and some controls do not work. Its text and links do.",
        ),
    'data-reload': page.redirect ? undefined : translate('octavo.error.reload', 'Reload'),
  };
  return `<script${attributesHtml(settings)}>${INLINE_SCRIPT}</script>`;
}
