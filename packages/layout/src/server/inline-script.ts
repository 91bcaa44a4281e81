import type { Site } from '@octavo/manifest';
import { ANNOUNCER_ID } from '../page/focus.ts';
import { ANNOUNCEMENT_ID } from '../page/frame.tsx';
import { attributesHtml } from './html.ts';

/**
 * What must run before first paint. Its settings are attributes of its element, so that its text, and with that its
 * hash, is the same on every page of every site. It is text because a bundler would rewrite a function.
 */
export const INLINE_SCRIPT: string = `(() => {
  const settings = document.currentScript.dataset, root = document.documentElement, home = settings.home;
  const warn = () => {
    const banner = document.createElement("div"), here = location.pathname.replace(/\\/(index\\.html)?$/, "") + "/";
    banner.id = "oc-base-url-banner";
    banner.setAttribute("role", "alert");
    banner.style.cssText = "margin:1rem;padding:1rem;border:3px solid #b3261e;background:#fff4f2;color:#410e0b;font:1.1rem/1.5 system-ui";
    banner.textContent = "This site did not load properly. The usual cause is a wrong base URL. It was built with baseUrl " + home +
      (here === home ? "." : ", so try baseUrl " + here + " instead.");
    (document.body || root).prepend(banner);
  };
  if (settings.redirect) {
    if (home && ![home, home.slice(0, -1), home + "index.html"].includes(location.pathname)) return stop(), warn();
    const to = new URL(settings.redirect, location.href);
    to.search ||= location.search;
    to.hash ||= location.hash;
    return location.replace(to);
  }
  if (home) addEventListener("DOMContentLoaded", () => window.octavo === true || warn());

  const stored = (key) => { try { return localStorage.getItem(key + (settings.suffix || "")); } catch {} };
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
  `#${ANNOUNCER_ID}{position:fixed;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}`;

const flag = (set: boolean | undefined) => (set ? '' : undefined);

export function inlineScriptHtml(site: Site, page: { isHome: boolean; redirect?: string }): string {
  const { colorMode, announcementBar } = site;
  const settings = {
    'data-mode': colorMode.defaultMode,
    'data-switch': flag(!colorMode.disableSwitch),
    'data-system': flag(colorMode.respectPrefersColorScheme),
    'data-suffix': site.storageSuffix,
    'data-announcement': announcementBar?.isCloseable ? announcementBar.id : undefined,
    'data-home': page.isHome ? encodeURI(site.baseUrl) : undefined,
    'data-redirect': page.redirect,
  };
  return `<script${attributesHtml(settings)}>${INLINE_SCRIPT}</script>`;
}
