import { encodeHref, type RedirectPage } from '@octavo/manifest';
import type { Path } from 'react-router-dom';
import type { Navigate } from '../context.ts';
import { decode, encodePath, matchesPath } from '../paths.ts';
import { EXTRA_ENDING } from '../startup.ts';
import { readStored } from '../state/storage.ts';
import { collectionAtHome, preferredVersionKey, versionsOf } from '../versions.ts';
import type { View } from '../view.ts';
import { mayBePage } from './links.ts';
import type { Loader } from './loader.ts';
import type { ScrollMemory } from './scroll.ts';

/** The compiler refuses a longer chain of redirects. */
const MAX_REDIRECTS = 20;

/** The page that is shown, with its address. */
export interface Visit {
  view: View;
  address: Path & { state?: unknown; key?: string };
  /** How the reader came: with the document, by Back or Forward, or by a link. Absent until hydration has ended. */
  cause?: 'load' | 'history' | 'link';
}

export interface NavigatorState {
  visit: Visit;
  pending: boolean;
}

type MoveHistory = (to: string, options: { replace: boolean }) => void;

export interface Navigator {
  state: () => NavigatorState;
  subscribe: (listener: () => void) => () => void;
  /** Loads the page at an address, and only then moves the history there. */
  navigate: Navigate;
  /** Shows the page at the address that the history has moved to. */
  follow: (address: Visit['address'], popped: boolean, moveHistory: MoveHistory) => void;
  retry: () => void;
  loader: () => Loader;
  /** Shows the same address with the data of another loader. */
  swap: (loader: Loader) => Promise<void>;
}

export function createNavigator(firstLoader: Loader, first: View, scroll: ScrollMemory): Navigator {
  let loader = firstLoader;
  let moveHistory: MoveHistory | undefined;
  let state: NavigatorState = {
    visit: { view: first, address: { pathname: encodePath(first.page.path), search: '', hash: '' } },
    pending: false,
  };
  const listeners = new Set<() => void>();
  /** Counts navigations, so that each can tell whether a later one has overtaken it. */
  let latest = 0;
  /** The view that is ready for the address that the history is moving to. */
  let prepared: { view: View; href: string } | undefined;
  /** The path that the server sent this document for. */
  const servedPath = location.pathname;
  let hasMovedOn = false;

  function update(change: Partial<NavigatorState>) {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  function show(visit: Visit) {
    if (visit.address.pathname !== servedPath && visit.view !== first) hasMovedOn = true;
    update({ visit });
  }

  function cancel() {
    latest++;
    if (state.pending) update({ pending: false });
  }

  /** Has the browser load an address itself, which is right for a file, a missing page and a new deployment alike. */
  function leave(url: URL, replace: boolean) {
    cancel();
    if (url.href.split('#')[0] === location.href.split('#')[0]) location.reload();
    else location[replace ? 'replace' : 'assign'](url);
  }

  /** Tells whether leaving an address to the browser would only bring this document again, and so might loop. */
  function wouldLoadTheSame({ pathname }: URL) {
    return matchesPath(pathname, servedPath, true) && (!hasMovedOn || first.page.kind === 'notFound');
  }

  function targetOf(redirect: RedirectPage) {
    const { site } = loader;
    const collection = collectionAtHome(site, redirect);
    if (!collection) return redirect.to;
    const preferred = readStored(preferredVersionKey(collection.id) + (site.storageSuffix ?? ''));
    return versionsOf(collection, state.visit.view.page, preferred).current.mainPath;
  }

  /** Follows redirects to a view. Resolves to nothing if overtaken, or if the browser was left to load the address. */
  async function reach(start: URL, replace: boolean) {
    const id = ++latest;
    let url = start;
    update({ pending: true });
    try {
      for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
        const found = await loader.load(decode(url.pathname));
        if (id !== latest) return;
        if ('page' in found) return { view: found, url };
        const { search, hash } = url;
        url = new URL(encodeHref(targetOf(found)), url);
        url.search ||= search;
        url.hash ||= hash;
        if (!mayBePage(url, loader.site)) return leave(url, replace);
      }
      return {
        view: loader.failed(decode(start.pathname), new Error(`${start.pathname} redirects in a circle.`)),
        url: start,
      };
    } catch (thrown) {
      if (id !== latest) return;
      if (wouldLoadTheSame(url)) return { view: loader.failed(decode(url.pathname), thrown), url };
      console.warn(`Could not load ${url.pathname}, so the browser will.`, thrown);
      return leave(url, replace);
    }
  }

  /** Moves the history to a view's own address, which has no `.html` that the route lacks. */
  function move(view: View, url: URL, replace: boolean) {
    const pathname = view.page.kind === 'notFound' ? url.pathname : encodePath(view.page.path);
    const to = pathname + url.search + url.hash;
    cancel();
    scroll.save();
    prepared = { view, href: location.origin + to };
    moveHistory?.(to, { replace: replace || prepared.href === location.href });
  }

  /** Goes to a hash on the shown page. Only the browser's own jump sets `:target` and fires `hashchange`. */
  function jump(hash: string, replace: boolean) {
    cancel();
    scroll.save();
    prepared = { view: state.visit.view, href: new URL(hash, location.href).href };
    location[replace ? 'replace' : 'assign'](hash);
  }

  const navigate: Navigate = (to, { replace = false } = {}) => {
    const url = new URL(to, location.href);
    const { view, address } = state.visit;
    const settled = address.pathname === location.pathname;
    const samePage = settled && url.origin === location.origin && matchesPath(url.pathname, address.pathname, true);
    if (samePage && url.hash && url.search === location.search) jump(url.hash, replace);
    else if (samePage && !view.failure) move(view, url, replace);
    else if (!mayBePage(url, loader.site)) leave(url, replace);
    else reach(url, replace).then((end) => end && move(end.view, end.url, replace));
  };

  /** Tells whether the shown view is also the one for an address. */
  function staysAt(pathname: string) {
    const { view, address, cause } = state.visit;
    const isPage = matchesPath(decode(pathname), view.page.path, true);
    if (cause) return pathname === address.pathname || (isPage && view.page.kind !== 'notFound');
    return isPage || (view.page.kind === 'notFound' && !EXTRA_ENDING.test(pathname));
  }

  async function follow(address: Visit['address'], popped: boolean) {
    const ready = prepared?.href === location.href ? prepared.view : undefined;
    const cause = !state.visit.cause ? 'load' : popped && !ready ? 'history' : 'link';
    prepared = undefined;
    if (ready) return show({ view: ready, address, cause });
    cancel();
    if (staysAt(address.pathname)) return show({ view: state.visit.view, address, cause });
    const end = await reach(new URL(location.href), true);
    if (!end) return;
    const { page } = end.view;
    const standsElsewhere = page.kind !== 'notFound' && !matchesPath(decode(address.pathname), page.path, true);
    if (standsElsewhere) return move(end.view, end.url, true);
    cancel();
    show({ view: end.view, address, cause });
  }

  /** Replaces the view in place, unless the reader has moved on meanwhile. */
  async function reload(load: (path: string) => Promise<View | { to: string }>) {
    const { address } = state.visit;
    const path = decode(address.pathname);
    const found = await load(path).catch((thrown) => loader.failed(path, thrown));
    if (state.visit.address.pathname !== address.pathname) return;
    if ('to' in found) navigate(found.to, { replace: true });
    else update({ visit: { ...state.visit, view: found } });
  }

  function retry() {
    const { failure } = state.visit.view;
    reload(async (path) => {
      const page = await loader.page(path);
      if (page.kind === 'redirect') return page;
      const view = await loader.withModules(page, failure);
      return view.failure ? view : loader.load(path);
    });
  }

  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    navigate,
    follow(address, popped, moveTo) {
      moveHistory = moveTo;
      follow(address, popped);
    },
    retry,
    loader: () => loader,
    swap(next) {
      loader = next;
      return reload(next.load);
    },
  };
}
