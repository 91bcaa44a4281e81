import type { Site } from '@octavo/manifest';

export const CONFIG_MODULE = '@generated/docusaurus.config';

/** Client modules read their settings from this. With more of the site in it, more edits would bundle it again. */
export function configModule({ title, tagline, url = '', baseUrl, colorMode, customFields = {} }: Site): string {
  const themeConfig = { colorMode, ...Object(customFields.themeConfig) };
  const settings = { ...Object(customFields.siteConfig), title, tagline, url, baseUrl, customFields, themeConfig };
  return `export default JSON.parse(${JSON.stringify(JSON.stringify(settings))});`;
}
