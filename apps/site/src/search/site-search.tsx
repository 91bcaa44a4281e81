import { Search } from '@octavo/search';
import { useSearchProps } from './use-search-props.ts';

/** The navbar's button, and the modal that it opens. */
export function SiteSearch() {
  return <Search {...useSearchProps()} />;
}
