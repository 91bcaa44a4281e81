import { useLocation, useNavigate, useStoredValue } from '@octavo/layout';
import { useCallback, useLayoutEffect, useMemo, useRef, useSyncExternalStore } from 'react';

function onResize(listener: () => void) {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export function useWindowSize({
  desktopBreakpoint = 996,
}: {
  desktopBreakpoint?: number;
} = {}): 'desktop' | 'mobile' | 'ssr' {
  return useSyncExternalStore(
    onResize,
    () => (innerWidth > desktopBreakpoint ? 'desktop' : 'mobile'),
    () => 'ssr',
  );
}

export function usePrevious<Value>(value: Value): Value | undefined {
  const last = useRef<Value>(undefined);
  useLayoutEffect(() => {
    last.current = value;
  });
  return last.current;
}

/** Returns a function that never changes, and calls the latest one. */
export function useEvent<Parameters extends unknown[], Result>(
  handler: (...values: Parameters) => Result,
): (...values: Parameters) => Result {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...values) => latest.current(...values), []);
}

interface StorageSlot {
  get(): string | null;
  set(value: string): void;
  del(): void;
}

export function useStorageSlot(key: string | null): [string | null, StorageSlot] {
  const [value, set] = useStoredValue(key ?? undefined);
  const get = useEvent(() => value);
  return [value, useMemo(() => ({ get, set, del: () => set(null) }), [get, set])];
}

type Setter<Value> = (value: Value | ((old: Value) => Value), options?: { push?: boolean }) => void;

export function useQueryStringList(name: string): [string[], Setter<string[]>] {
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const values = useMemo(() => new URLSearchParams(search).getAll(name), [search, name]);
  const set: Setter<string[]> = useEvent((next, { push } = {}) => {
    const query = new URLSearchParams(search);
    query.delete(name);
    for (const value of typeof next === 'function' ? next(values) : next) query.append(name, value);
    navigate(`${location.pathname}${query.size > 0 ? `?${query}` : ''}${hash}`, { replace: !push });
  });
  return [values, set];
}

export function useQueryString(name: string): [string, (value: string | null, options?: { push?: boolean }) => void] {
  const [[value = ''], set] = useQueryStringList(name);
  return [value, useCallback((next, options) => set(next ? [next] : [], options), [set])];
}

export function useClearQueryString(): () => void {
  const navigate = useNavigate();
  return useCallback(() => navigate(location.pathname + location.hash, { replace: true }), [navigate]);
}
