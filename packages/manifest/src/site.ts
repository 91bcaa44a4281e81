import type { Blog, Locale, Site } from './generated.ts';

/** False where a bundler defines `globalThis.OCTAVO_ONE_LOCALE`, so that it drops the code for several locales. */
export const MAY_HAVE_LOCALES: boolean = !(globalThis as { OCTAVO_ONE_LOCALE?: boolean }).OCTAVO_ONE_LOCALE;

/** The locale that a site file describes. */
export const ownLocale = ({ locales, locale }: Site): Locale =>
  locales.find(({ code }) => code === locale) ?? (locales[0] as Locale);

export const allBlogs = ({ blog, blogs }: Site): Blog[] => blogs ?? (blog ? [blog] : []);

/** The blog that one of a blog's pages belongs to. */
export const blogOf = (site: Site, page: { blog?: string }): Blog | undefined =>
  allBlogs(site).find(({ id }) => id === page.blog);
