import { type ReactElement, useMemo } from 'react';
import { type Path, Route, Routes } from 'react-router-dom';
import { LocationContext, type Runtime, RuntimeContext, ViewContext } from '../context.ts';
import { decode } from '../paths.ts';
import type { View } from '../view.ts';
import { Frame } from './frame.tsx';
import { Progress } from './progress.tsx';

interface ShellProps {
  runtime: Runtime;
  view: View;
  /** The address of the view, which lags behind the browser's while the next view loads. */
  address: Path;
  pending?: boolean;
}

/** A bundler defines this where no code but Octavo's runs, none of which asks the router for the address. */
export const IS_DEFAULT_APP: boolean = !!(globalThis as { OCTAVO_DEFAULT_APP?: boolean }).OCTAVO_DEFAULT_APP;

/** The tree that is both prerendered and hydrated. It needs a router around it. */
export function Shell({ runtime, view, address, pending = false }: ShellProps): ReactElement {
  const { pathname, search, hash } = address;
  const location = useMemo(() => ({ pathname: decode(pathname), search, hash }), [pathname, search, hash]);
  return (
    <RuntimeContext value={runtime}>
      <ViewContext value={view}>
        <LocationContext value={location}>
          <Progress pending={pending} />
          {IS_DEFAULT_APP ? (
            <Frame />
          ) : (
            <Routes location={address}>
              <Route path="*" element={<Frame />} />
            </Routes>
          )}
        </LocationContext>
      </ViewContext>
    </RuntimeContext>
  );
}
