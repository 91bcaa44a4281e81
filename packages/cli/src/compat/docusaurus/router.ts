import { type Location, useLocation, useNavigate } from '@octavo/layout';
import { useEffect, useMemo, useRef } from 'react';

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
