import { useSite } from '@octavo/layout';
import { type Locale, ownLocale, type Site } from '@octavo/manifest';
import { useMemo } from 'react';

export interface ThemeConfig extends Pick<Site, 'navbar' | 'announcementBar' | 'colorMode' | 'image'> {
  footer: Site['footer'] & { links: Site['footer']['columns'] };
}

interface DocusaurusContext {
  siteConfig: Site & { themeConfig: ThemeConfig };
  siteMetadata: { siteVersion?: string; pluginVersions: object };
  i18n: { currentLocale: string; defaultLocale?: string; locales: string[]; localeConfigs: Record<string, Locale> };
}

export default function useDocusaurusContext(): DocusaurusContext {
  const site = useSite();
  return useMemo(() => {
    const { navbar, footer, announcementBar, colorMode, image } = site;
    const locales = site.locales.map(({ code }) => code);
    return {
      siteConfig: {
        customFields: {},
        url: '',
        tagline: '',
        ...Object(site.customFields?.siteConfig),
        ...site,
        themeConfig: {
          ...Object(site.customFields?.themeConfig),
          navbar,
          footer: { ...footer, links: footer.columns ?? [] },
          announcementBar,
          colorMode,
          image,
        },
      },
      siteMetadata: { pluginVersions: {} },
      i18n: {
        currentLocale: ownLocale(site).code,
        defaultLocale: locales[0],
        locales,
        localeConfigs: Object.fromEntries(
          site.locales.map((locale) => [locale.code, { url: site.url ?? '', baseUrl: site.baseUrl, ...locale }]),
        ),
      },
    };
  }, [site]);
}
