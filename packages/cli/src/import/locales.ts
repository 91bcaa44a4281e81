import { compact, type Data, isData, listOf, type Settings } from './settings.ts';
import type { SiteFolder } from './site-folder.ts';

const OWN_KEYS = ['label', 'direction', 'htmlLang', 'calendar'];

interface Languages {
  /** Every code, the default first. */
  locales: string[];
  /** The keys of octavo.yaml: `locale` for one language, and `i18n` for several. */
  locale?: string | Data;
  i18n?: Data;
}

export function convertLocales(i18n: Settings, site: SiteFolder): Languages {
  const defaultLocale = String(i18n.take('defaultLocale') ?? 'en');
  const locales = [...new Set([defaultLocale, ...listOf(i18n.take('locales')).map(String)])];
  const configs = i18n.take('localeConfigs');
  // Docusaurus ignores the settings of a locale that is not listed.
  const settings = locales.map((code) => {
    const own = i18n.adopt(isData(configs) ? configs[code] : undefined, i18n.pathOf(`localeConfigs.${code}`));
    return [code, compact(own.pick(...OWN_KEYS, 'path', 'url', 'baseUrl', 'translate'))] as const;
  });
  const folder = i18n.take('path');
  const path = folder === undefined || folder === 'i18n' ? undefined : site.folderName(String(folder));

  const own = settings[0]?.[1] ?? {};
  if (locales.length > 1 || path || site.has('i18n') || Object.keys(own).some((key) => !OWN_KEYS.includes(key))) {
    return {
      locales,
      i18n: compact({ defaultLocale, locales, path, localeConfigs: compact(Object.fromEntries(settings)) }),
    };
  }
  if (Object.keys(own).length > 0) return { locales, locale: { code: defaultLocale, ...own } };
  return { locales, locale: defaultLocale === 'en' ? undefined : defaultLocale };
}
