/** Algolia refuses a longer query. */
const MAX_QUERY_BYTES = 512;

/** Cuts a query to Algolia's limit, between two characters as a reader sees them. */
export function fitQuery(query: string): string {
  const { read } = new TextEncoder().encodeInto(query, new Uint8Array(MAX_QUERY_BYTES));
  if (read === query.length) return query;
  return query.slice(0, new Intl.Segmenter().segment(query).containing(read)?.index);
}
