// Before Docusaurus 3.5, the hooks of docs and posts were here.
import { useLocation, useSite } from '@octavo/layout';
import { ownLocale } from '@octavo/manifest';

export { useBlogPost } from '../plugin-content-blog/client.ts';
export {
  findFirstSidebarItemLink,
  useDoc,
  useDocsSidebar,
  useDocsVersion,
  useDocsVersionCandidates,
  useLayoutDoc,
  useLayoutDocsSidebar,
} from '../plugin-content-docs/client.ts';

const normalized = (path?: string) => path?.replace(/\/?$/, '/').toLowerCase();

export const isSamePath = (a?: string, b?: string): boolean => normalized(a) === normalized(b);

/** The path of the page, without the base URL. */
export const useLocalPathname = (): string => useLocation().pathname.replace(useSite().baseUrl, '/');

export function useDateTimeFormat(options?: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const { htmlLang, calendar } = ownLocale(useSite());
  return new Intl.DateTimeFormat(htmlLang, { calendar, ...options });
}
