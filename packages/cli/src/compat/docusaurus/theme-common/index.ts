import { type ColorModeState, Head, useColorMode as useLayoutColorMode } from '@octavo/layout';
import { pageMessages, pluralForm } from '@octavo/manifest';
import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import useDocusaurusContext, { type ThemeConfig } from '../useDocusaurusContext.ts';

export { useLayoutEffect as useIsomorphicLayoutEffect } from 'react';
export { ThemeClassNames } from '../../common/class-names.ts';
export { Collapsible, useCollapsible } from '../../common/collapsible.ts';
export {
  useClearQueryString,
  useEvent,
  usePrevious,
  useQueryString,
  useQueryStringList,
  useStorageSlot,
  useWindowSize,
} from '../../common/hooks.ts';
export {
  filterDocCardListItems,
  useCurrentSidebarCategory,
  useDocsPreferredVersion,
} from '../plugin-content-docs/client.ts';
export { Head as PageMetadata };

interface ColorMode extends Omit<ColorModeState, 'choice'> {
  colorModeChoice: ColorModeState['choice'];
  isDarkTheme: boolean;
}

export function useColorMode(): ColorMode {
  const { choice, ...state } = useLayoutColorMode();
  return { ...state, colorModeChoice: choice, isDarkTheme: state.colorMode === 'dark' };
}

// A locale with no messages shows those of the code, which are taken to be English.
const selectMessage = (count: number, message: string): string =>
  pluralForm(message, count, pageMessages()?.locale ?? 'en');

export function usePluralForm(): { selectMessage: typeof selectMessage } {
  return { selectMessage };
}

export function useThemeConfig(): ThemeConfig {
  return useDocusaurusContext().siteConfig.themeConfig;
}

export function HtmlClassNameProvider({
  className,
  children,
}: {
  className?: string;
  children?: ReactNode;
}): ReactElement {
  return createElement(Fragment, null, createElement(Head, null, createElement('html', { className })), children);
}

export const uniq = <Item>(items: Item[]): Item[] => [...new Set(items)];

export const isRegexpStringMatch = (pattern?: string, text?: string): boolean =>
  pattern !== undefined && text !== undefined && new RegExp(pattern, 'i').test(text);

export class ReactContextError extends Error {
  constructor(provider: string, more = '') {
    super(`This hook is called outside <${provider}>. ${more}`.trim());
  }
}
