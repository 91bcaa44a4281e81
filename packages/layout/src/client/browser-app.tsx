import { type ReactElement, useEffect, useLayoutEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import { NavigationType, Router } from 'react-router-dom';
import type { App, Location } from '../app.ts';
import { useHydrated } from '../context.ts';
import { Shell } from '../page/shell.tsx';
import { decode } from '../paths.ts';
import { LOOKING_UP } from '../startup.ts';
import { followColorMode } from '../state/color-mode.ts';
import { arrive } from './arrival.ts';
import type { DocumentHead } from './head.ts';
import type { BrowserHistory } from './history.ts';
import { delegateClicks } from './links.ts';
import type { Navigator } from './navigator.ts';
import { startPrefetching } from './prefetch.ts';
import type { ScrollMemory } from './scroll.ts';

interface Props {
  app: App;
  history: BrowserHistory;
  navigator: Navigator;
  scroll: ScrollMemory;
  head: DocumentHead;
  /** False when the first page is rendered afresh, so that the browser had nothing to scroll to. */
  prerendered: boolean;
  /** A preview fetches no page ahead, since that may be edited or deleted before it is opened. */
  isPreview?: boolean;
}

/** Joins the router, the navigator and the document. */
export function BrowserApp({ app, history, navigator, scroll, head, prerendered, isPreview }: Props): ReactElement {
  const { visit, pending } = useSyncExternalStore(navigator.subscribe, navigator.state, navigator.state);
  const { view, address } = visit;
  const { site } = view;
  const runtime = useMemo(
    () => ({ app, site, head, navigate: navigator.navigate, retry: navigator.retry }),
    [app, site, head, navigator],
  );

  const { location, type } = useSyncExternalStore(history.subscribe, history.current, history.current);
  useLayoutEffect(() => {
    navigator.follow(location, type === NavigationType.Pop, (to, { replace }) =>
      history[replace ? 'replace' : 'push'](to),
    );
  }, [navigator, history, location, type]);

  const resolved = Boolean(visit.cause);
  useLayoutEffect(() => {
    const root = document.documentElement;
    if (resolved) root.removeAttribute(LOOKING_UP);
    if (!root.hasAttribute(LOOKING_UP)) head.show(view);
  }, [head, view, resolved]);

  const before = useRef(visit);
  useLayoutEffect(() => {
    if (visit.address !== before.current.address) arrive(visit, before.current, scroll, prerendered);
    before.current = visit;
  }, [visit, scroll, prerendered]);

  const reported = useRef<Location>(undefined);
  useEffect(() => {
    const previous = reported.current;
    const next = { pathname: decode(address.pathname), search: address.search, hash: address.hash };
    if (!visit.cause || JSON.stringify(next) === JSON.stringify(previous)) return;
    reported.current = next;
    // Outside React's commit, an error in a site's analytics cannot take the page down.
    queueMicrotask(() => {
      if (previous) dispatchEvent(new Event('octavo:navigate'));
      app.onRouteChange?.({ location: next, previous, page: view.page });
    });
  }, [app, visit.cause, address, view]);

  useLayoutEffect(() => {
    const stop = new AbortController();
    delegateClicks(site, navigator.navigate, stop.signal);

    return () => stop.abort();
  }, [site, navigator]);
  const hydrated = useHydrated();
  useLayoutEffect(() => {
    if (hydrated) document.documentElement.dataset.hasHydrated = 'true';
  }, [hydrated]);
  useEffect(() => followColorMode(site), [site]);
  // The limit on prefetched links starts again for each page.
  useEffect(() => (isPreview ? undefined : startPrefetching(navigator.loader())), [navigator, view, isPreview]);

  return (
    <Router location={location} navigationType={type} navigator={history} useTransitions={false}>
      <Shell runtime={runtime} view={view} address={address} pending={pending} />
    </Router>
  );
}
