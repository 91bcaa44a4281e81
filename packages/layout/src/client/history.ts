// React Router's own history and its useNavigate would add 2 kB to every page, most of it for relative routes.
import { createPath, type Location, NavigationType, type Navigator, type To } from 'react-router-dom';

export interface HistoryEntry {
  location: Location;
  /** How the history came to it. */
  type: NavigationType;
}

/** The browser's history, as a store and as the `navigator` of a `Router`. */
export interface BrowserHistory extends Navigator {
  current: () => HistoryEntry;
  subscribe: (listener: () => void) => () => void;
}

const hrefOf = (to: To) => (typeof to === 'string' ? to : createPath(to));

function readEntry(type: NavigationType): HistoryEntry {
  const { pathname, search, hash } = location;
  const { usr: state = null, key = 'default' } = history.state ?? {};
  return { location: { pathname, search, hash, state, key }, type };
}

export function createHistory(): BrowserHistory {
  const listeners = new Set<() => void>();
  let entry = readEntry(NavigationType.Pop);
  function moved(type: NavigationType) {
    entry = readEntry(type);
    for (const listener of listeners) listener();
  }
  addEventListener('popstate', () => moved(NavigationType.Pop));

  const mover = (method: 'pushState' | 'replaceState', type: NavigationType) => (to: To, usr?: unknown) => {
    // Alone, a path that starts with two slashes would name a host.
    const href = location.origin + hrefOf(to);
    try {
      history[method]({ usr, key: Math.random().toString(36).slice(2) }, '', href);
    } catch {
      // Safari limits how often a page may do that.
      return location.assign(href);
    }
    moved(type);
  };
  return {
    current: () => entry,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    createHref: hrefOf,
    go: (steps) => history.go(steps),
    push: mover('pushState', NavigationType.Push),
    replace: mover('replaceState', NavigationType.Replace),
  };
}
