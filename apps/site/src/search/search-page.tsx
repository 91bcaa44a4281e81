import { Head, useLocation } from '@octavo/layout';
import { SearchPage } from '@octavo/search/page';
import { useSearchProps } from './use-search-props.ts';

export default function Results() {
  return (
    <main>
      <SearchPage {...useSearchProps()} queryString={useLocation().search} Head={Head} />
    </main>
  );
}
