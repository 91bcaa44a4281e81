import { decode, matchesPath } from '../paths.ts';
import { pageLinkAt } from './links.ts';
import type { Loader } from './loader.ts';

/** How many of the links that come into view on one page are prefetched. */
const MAX_VISIBLE_LINKS = 24;
const CONCURRENCY = 2;
/** Links that are scrolled past in less time, in milliseconds, are not fetched. */
const VISIBLE_DELAY = 150;
/** Nor are those that the pointer or the focus only passes over. */
const HOVER_DELAY = 40;

interface Connection {
  saveData?: boolean;
  effectiveType?: string;
}

function shouldSaveData() {
  const { connection, onLine } = navigator as Navigator & { connection?: Connection };
  return !onLine || connection?.saveData || connection?.effectiveType?.endsWith('2g');
}

/** Paths that were prefetched, or that failed. Neither is tried again before a click. */
const prefetched = new Set<string>();
const failed = new Set<string>();

/** Fetches the data of links in sight, and all that a link needs once it is pointed at, until the result is called. */
export function startPrefetching(loader: Loader): () => void {
  const visible = new Set<Element>();
  const stop = new AbortController();
  let budget = MAX_VISIBLE_LINKS;
  let running = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function pathOf(target: EventTarget | null) {
    const link = pageLinkAt(target, loader.site);
    if (!link || link.dataset.prefetch === 'false' || matchesPath(link.pathname, location.pathname, true)) return;
    const path = decode(link.pathname);
    return failed.has(path) ? undefined : path;
  }

  function fetchVisible() {
    // A reader is likelier to follow a link in the text than any one row of a sidebar.
    const links = [...visible].sort((a, b) => Number(!a.closest('main')) - Number(!b.closest('main')));
    for (const link of links) {
      if (running >= CONCURRENCY || budget === 0 || stop.signal.aborted || shouldSaveData()) return;
      const path = pathOf(link);
      if (!path || prefetched.has(path)) continue;
      prefetched.add(path);
      budget--;
      running++;
      loader
        .page(path)
        .catch(() => failed.add(path))
        .then(() => {
          running--;
          fetchVisible();
        });
    }
  }

  const visibility = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) visible[isIntersecting ? 'add' : 'delete'](target);
    clearTimeout(timer);
    timer = setTimeout(fetchVisible, VISIBLE_DELAY);
  });
  const watch = (node: Node) => {
    if (!(node instanceof Element) || budget === 0) return;
    for (const link of [node, ...node.querySelectorAll('a')]) if (link.matches('a[href]')) visibility.observe(link);
  };
  const additions = new MutationObserver((records) => {
    for (const record of records) record.addedNodes.forEach(watch);
  });
  watch(document.body);
  additions.observe(document.body, { childList: true, subtree: true });

  function preload(target: EventTarget | null) {
    const path = !shouldSaveData() && pathOf(target);
    if (path) loader.load(path).catch(() => failed.add(path));
  }

  let pointing: ReturnType<typeof setTimeout> | undefined;
  const onPoint = ({ type, target }: Event) => {
    clearTimeout(pointing);
    pointing = setTimeout(preload, type === 'touchstart' ? 0 : HOVER_DELAY, target);
  };
  for (const type of ['mouseover', 'touchstart', 'focusin'])
    addEventListener(type, onPoint, { passive: true, signal: stop.signal });

  return () => {
    stop.abort();
    visibility.disconnect();
    additions.disconnect();
  };
}
