import type { Site } from '@octavo/manifest';
import { useCallback, useContext, useSyncExternalStore } from 'react';
import { RuntimeContext } from '../context.ts';
import { readStored, subscribeToStorage, writeStored } from './storage.ts';

export type ColorMode = 'light' | 'dark';

export interface ColorModeState {
  /** The site's default until hydration. What must be right at first paint is styled by `[data-theme]`. */
  colorMode: ColorMode;
  /** Null while the mode follows the system. */
  choice: ColorMode | null;
  /** Null forgets the reader's choice. */
  setColorMode: (choice: ColorMode | null) => void;
}

const DARK_SYSTEM = '(prefers-color-scheme: dark)';

const storageKey = (site?: Site) => `theme${site?.storageSuffix ?? ''}`;
const asMode = (value: unknown) => (value === 'light' || value === 'dark' ? value : null);

// The attributes of <html> hold the state, since the inline script sets them before React starts.
function apply(site: Site | undefined, choice: ColorMode | null) {
  const followsSystem = !choice && site?.colorMode.respectPrefersColorScheme;
  const system = matchMedia(DARK_SYSTEM).matches ? 'dark' : 'light';
  const mode = followsSystem ? system : (choice ?? site?.colorMode.defaultMode ?? 'light');
  Object.assign(document.documentElement.dataset, { theme: mode, themeChoice: followsSystem ? 'system' : mode });
}

/** Keeps the colour mode in step with other tabs and with the system, until the result is called. */
export function followColorMode(site: Site): () => void {
  const system = matchMedia(DARK_SYSTEM);
  let stored = readStored(storageKey(site));
  const stopFollowingStorage = subscribeToStorage(() => {
    const before = stored;
    stored = readStored(storageKey(site));
    if (stored !== before && !site.colorMode.disableSwitch) apply(site, asMode(stored));
  });
  const onSystem = () => {
    if (document.documentElement.dataset.themeChoice === 'system') apply(site, null);
  };

  system.addEventListener('change', onSystem);
  onSystem();
  return () => {
    stopFollowingStorage();
    system.removeEventListener('change', onSystem);
  };
}

function subscribe(listener: () => void) {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme', 'data-theme-choice'] });
  return () => observer.disconnect();
}

function useModeAttribute(name: 'theme' | 'themeChoice', prerendered: ColorMode | null) {
  return useSyncExternalStore(
    subscribe,
    () => asMode(document.documentElement.dataset[name]),
    () => prerendered,
  );
}

/** The colour mode, and a way to change it. It works outside an app too. */
export function useColorMode(): ColorModeState {
  const site = useContext(RuntimeContext)?.site;
  const defaultMode = site?.colorMode.defaultMode ?? 'light';
  const colorMode = useModeAttribute('theme', defaultMode) ?? defaultMode;
  const choice = useModeAttribute('themeChoice', site?.colorMode.respectPrefersColorScheme ? null : defaultMode);
  const setColorMode = useCallback(
    (next: ColorMode | null) => {
      apply(site, next);
      writeStored(storageKey(site), next);
    },
    [site],
  );
  return { colorMode, choice, setColorMode };
}
