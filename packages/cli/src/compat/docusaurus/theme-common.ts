import { type ColorModeState, useColorMode as useLayoutColorMode } from '@octavo/layout';
import { pageMessages, pluralForm } from '@octavo/manifest';
import useDocusaurusContext, { type ThemeConfig } from './useDocusaurusContext.ts';

export { Head as PageMetadata } from '@octavo/layout';

interface ColorMode extends Omit<ColorModeState, 'choice'> {
  colorModeChoice: ColorModeState['choice'];
  isDarkTheme: boolean;
}

export function useColorMode(): ColorMode {
  const { choice, ...state } = useLayoutColorMode();
  return { ...state, colorModeChoice: choice, isDarkTheme: state.colorMode === 'dark' };
}

// A locale with no messages shows those of the code, which are taken to be English.
const selectMessage = (count: number, message: string) => pluralForm(message, count, pageMessages()?.locale ?? 'en');

export function usePluralForm(): { selectMessage: typeof selectMessage } {
  return { selectMessage };
}

export function useThemeConfig(): ThemeConfig {
  return useDocusaurusContext().siteConfig.themeConfig;
}
