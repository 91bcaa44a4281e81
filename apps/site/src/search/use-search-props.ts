import { useNavigate, useSearchTags, useSite } from '@octavo/layout';
import { siteSearch } from '@octavo/search';

/** All that search needs from layout. Neither package knows the other. */
export function useSearchProps() {
  return { ...siteSearch(useSite()), tags: useSearchTags(), navigate: useNavigate() };
}
