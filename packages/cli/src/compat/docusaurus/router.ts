import { type Location, useLocation, useNavigate } from '@octavo/layout';
import { useEffect, useMemo, useRef } from 'react';
import { matchPath as matchPattern } from 'react-router-dom';

export { useLocation };

type To = string | Partial<Location>;

interface History {
  readonly location: Location;
  push: (to: To) => void;
  replace: (to: To) => void;
  go: (steps: number) => void;
  goBack: () => void;
  goForward: () => void;
}

const marked = (mark: string, part = '') => (part && !part.startsWith(mark) ? mark + part : part);

function hrefOf(to: To) {
  return typeof to === 'string'
    ? to
    : (to.pathname ?? window.location.pathname) + marked('?', to.search) + marked('#', to.hash);
}

/** The result never changes, since sites list it among the dependencies of effects that navigate. */
export function useHistory(): History {
  const navigate = useNavigate();
  const location = useLocation();
  const latest = useRef(location);
  latest.current = location;
  return useMemo(
    () => ({
      get location() {
        return latest.current;
      },
      push: (to) => navigate(hrefOf(to)),
      replace: (to) => navigate(hrefOf(to), { replace: true }),
      go: (steps) => history.go(steps),
      goBack: () => history.back(),
      goForward: () => history.forward(),
    }),
    [navigate],
  );
}

export function Redirect({ to, push }: { to: To; push?: boolean }): null {
  const navigate = useNavigate();
  const first = useRef(to);
  useEffect(() => navigate(hrefOf(first.current), { replace: !push }), [navigate, push]);
  return null;
}

interface Match {
  path: string;
  url: string;
  isExact: boolean;
  params: Record<string, string | undefined>;
}

/** Takes its arguments in the order of React Router 5. */
export function matchPath(
  pathname: string,
  pattern: string | { path?: string | string[]; exact?: boolean },
): Match | null {
  const { path: paths = [], exact = false } = typeof pattern === 'string' ? { path: pattern } : pattern;
  for (const path of [paths].flat()) {
    const found = matchPattern({ path, end: exact }, pathname);
    if (found) return { path, url: found.pathname, isExact: !!matchPattern(path, pathname), params: found.params };
  }
  return null;
}
