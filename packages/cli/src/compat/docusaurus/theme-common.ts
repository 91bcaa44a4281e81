import { type ColorModeState, useColorMode as useLayoutColorMode } from '@octavo/layout';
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

export function useThemeConfig(): ThemeConfig {
  return useDocusaurusContext().siteConfig.themeConfig;
}
