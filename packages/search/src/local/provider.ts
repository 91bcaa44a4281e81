import { fetchData, type Page, pageFile } from '@octavo/manifest';
import type { Hit, SearchProvider, SearchRequest, SearchResults } from '../provider.ts';
import { type Findings, find } from './find.ts';
import { type PageText, readPage } from './page-text.ts';
import { promiseCache } from './promise-cache.ts';
import type { Place } from './rank.ts';
import { openIndex, type SiteIndex } from './site-index.ts';
import { markMatches, snippetOf } from './snippets.ts';

/** Each hit may cost two small files. */
const MODAL = { hits: 6, snippetLength: 130 };
const PAGE = { hits: 15, snippetLength: 220 };
const CACHED_PAGES = 100;

const encodePath = (path: string) => encodeURI(path).replace(/[?#]/g, encodeURIComponent);

/** Answers from one deployment of a site. */
async function openDeployment(baseUrl: string) {
  const index: SiteIndex = await openIndex(baseUrl);
  const texts = promiseCache<PageText>(CACHED_PAGES);
  // Each further page of results needs the same findings.
  const findings = promiseCache<Findings>(1);

  async function toHit({ page, section }: Place, { matched }: Findings, length: number, signal?: AbortSignal) {
    const { path, title, group, headings } = await index.page(page);
    const [heading, anchor = ''] = section ? headings.slice(section * 2 - 2) : [];
    const hit: Hit = {
      id: `${path} ${section}`,
      url: encodePath(path) + (anchor && `#${encodeURIComponent(anchor)}`),
      group,
      title: markMatches(heading || title, matched),
      parents: heading ? [title] : [],
    };
    signal?.throwIfAborted();
    // The page's own file holds its text, and the click will need that file too. A hit is useful without it.
    const text = await texts(path, () => fetchData<Page>(baseUrl, pageFile(baseUrl, path)).then(readPage)).catch(
      () => {},
    );
    const sources = [text?.section(anchor), section ? '' : text?.description];
    const snippets = sources.flatMap((source) => (source ? [snippetOf(source, matched, length)] : []));
    return { ...hit, snippet: snippets.find((parts) => parts.some(({ marked }) => marked)) ?? snippets[0] };
  }

  async function search({ query, language, tags, page, signal }: SearchRequest): Promise<SearchResults> {
    const found = await findings(JSON.stringify([query, language, tags]), () => find(index, query, { language, tags }));
    signal?.throwIfAborted();
    const size = page === undefined ? MODAL : PAGE;
    const end = ((page ?? 0) + 1) * size.hits;
    const places = found.places.slice(end - size.hits, end);
    const hits = await Promise.all(places.map((place) => toHit(place, found, size.snippetLength, signal)));
    return { hits, total: found.places.length, more: end < found.places.length };
  }

  return { identity: index.identity, search };
}

export default function createLocalProvider(baseUrl: string): SearchProvider {
  const deployments = promiseCache<Awaited<ReturnType<typeof openDeployment>>>(1);
  let generation = 0;
  const current = () => deployments(String(generation), () => openDeployment(baseUrl));

  return {
    prepare: current,
    async search(request) {
      const deployment = await current();
      try {
        return await deployment.search(request);
      } catch (error) {
        if (request.signal?.aborted) throw error;
        // A file may be gone because the site was deployed again while this tab was open.
        generation++;
        const latest = await current();
        if (latest.identity === deployment.identity) throw error;
        return latest.search(request);
      }
    },
  };
}
