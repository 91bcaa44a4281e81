import { liteClient } from 'algoliasearch/lite';
import type { AlgoliaOptions } from '../options.ts';
import type { Hit, SearchProvider, SearchScope } from '../provider.ts';
import { fitQuery } from './query.ts';
import { type DocSearchRecord, LEVELS, MARK, toHit } from './records.ts';

const MODAL_HITS = 20;
const MODAL_HITS_PER_GROUP = 5;
const PAGE_HITS = 15;

/** Every entry must hold. A list within it holds if any of its entries does. */
type FacetFilters = (string | string[])[];

function facetFilters({ contextualSearch = true, searchParameters }: AlgoliaOptions, { language, tags }: SearchScope) {
  const filters: FacetFilters = [];
  if (contextualSearch && language) filters.push(`language:${language}`);
  if (contextualSearch && tags) filters.push(tags.map((tag) => `docusaurus_tag:${tag}`));
  return filters.concat((searchParameters?.facetFilters as FacetFilters | string | undefined) ?? []);
}

function snippetWords(paged: boolean) {
  if (paged) return 30;
  return matchMedia('(max-width: 768px)').matches ? 5 : 10;
}

function fewOfEachGroup(hits: Hit[]) {
  const counts = new Map<string, number>();
  return hits.filter(({ group }) => {
    const before = counts.get(group) ?? 0;
    counts.set(group, before + 1);
    return before < MODAL_HITS_PER_GROUP;
  });
}

export default function createAlgoliaProvider(options: AlgoliaOptions, baseUrl: string): SearchProvider {
  const client = liteClient(options.appId, options.apiKey);
  const fields = LEVELS.map((level) => `hierarchy.${level}`);
  return {
    async search({ query, page, ...scope }) {
      const paged = page !== undefined;
      const { results } = await client.searchForHits<DocSearchRecord>({
        requests: [
          {
            indexName: options.indexName,
            query: fitQuery(query),
            attributesToRetrieve: [...fields, 'content', 'type', 'url'],
            attributesToSnippet: [...fields.slice(1), 'content'].map((field) => `${field}:${snippetWords(paged)}`),
            snippetEllipsisText: '…',
            hitsPerPage: MODAL_HITS,
            clickAnalytics: false,
            ...options.searchParameters,
            ...(paged && { page, hitsPerPage: PAGE_HITS, advancedSyntax: true }),
            highlightPreTag: MARK.open,
            highlightPostTag: MARK.close,
            facetFilters: facetFilters(options, scope),
          },
        ],
      });
      const [result] = results;
      if (!result) throw new Error('Algolia answered with no result list.');
      const hits = result.hits.flatMap((record) => toHit(record, options, baseUrl) ?? []);
      return {
        hits: paged ? hits : fewOfEachGroup(hits),
        total: result.nbHits ?? hits.length,
        more: paged && page + 1 < (result.nbPages ?? 0),
      };
    },
  };
}
