import { fetchData, type Page, pageFile } from '@octavo/manifest';
import type { Hit, HitGroup, SearchProvider, SearchRequest, SearchResults, SearchScope } from '../provider.ts';
import { type Findings, find } from './find.ts';
import { type PageText, readPage } from './page-text.ts';
import { promiseCache } from './promise-cache.ts';
import type { Result } from './rank.ts';
import { openIndex, type PagesInScope } from './site-index.ts';
import { bestSnippet, markMatches } from './snippets.ts';

const MODAL = { hits: 8, snippetLength: 130 };
const PAGE = { hits: 15, snippetLength: 220 };
const SUGGESTIONS = 5;
const CACHED_PAGES = 100;

const encodePath = (path: string) => encodeURI(path).replace(/[?#]/g, encodeURIComponent);

/** In the order of their best results. */
function groupsOf({ results }: Findings, pages: PagesInScope): HitGroup[] {
  const totals = new Map<string, number>();
  for (const { page } of results) {
    const label = pages[page]?.group ?? '';
    totals.set(label, (totals.get(label) ?? 0) + 1);
  }
  return [...totals].map(([label, total]) => ({ label, total }));
}

/** Answers from one deployment of a site. */
async function openDeployment(baseUrl: string) {
  const index = await openIndex(baseUrl);
  const texts = promiseCache<PageText>(CACHED_PAGES);
  // Each further page of results needs the same findings.
  const findings = promiseCache<Findings>(1);

  /** Also gives a function that loads the hit's snippet. */
  async function toHit({ page, sections }: Result, group: string, { matched }: Findings) {
    const { path, title, headings } = await index.page(page);
    const [best, ...further] = sections.map((section) => {
      const [heading = '', anchor = ''] = section ? headings.slice(section * 2 - 2) : [];
      const url = encodePath(path) + (anchor && `#${encodeURIComponent(anchor)}`);
      return { anchor, heading, link: { url, title: markMatches(heading || title, matched) } };
    });
    const hit: Hit = {
      id: path,
      url: '',
      title: [],
      ...best?.link,
      group,
      parents: best?.heading ? [title] : [],
      sections: further.map(({ link }) => link),
    };
    // The page's own file holds its text, and the click will need that file too. A hit is useful without it.
    const loadSnippet = (length: number) =>
      texts(path, () => fetchData<Page>(baseUrl, pageFile(baseUrl, path)).then(readPage)).then(
        (text) => bestSnippet(text, best?.anchor ?? '', matched, length),
        () => undefined,
      );
    return { hit, loadSnippet };
  }

  async function search(request: SearchRequest): Promise<SearchResults> {
    const { query, language, tags, group, page, limit, lazySnippets, signal } = request;
    const pages = index.pagesIn(request);
    const found = await findings(JSON.stringify([query, language, tags]), () => find(index, query, pages));
    signal?.throwIfAborted();
    const results = found.results.filter((result) => group === undefined || pages[result.page]?.group === group);
    const { hits: size, snippetLength } = page === undefined ? MODAL : PAGE;
    const [start, end] = page === undefined ? [0, limit ?? size] : [page * size, (page + 1) * size];
    const hits = results.slice(start, end).map(async (result): Promise<Hit> => {
      const { hit, loadSnippet } = await toHit(result, pages[result.page]?.group ?? '', found);
      signal?.throwIfAborted();
      if (lazySnippets) return { ...hit, loadSnippet: () => loadSnippet(snippetLength) };
      return { ...hit, snippet: await loadSnippet(snippetLength) };
    });
    const total = results.length;
    return { hits: await Promise.all(hits), total, more: end < total, groups: groupsOf(found, pages) };
  }

  function suggest(scope: SearchScope) {
    const pages = index.pagesIn(scope);
    return index.suggestions
      .flatMap(({ page, path, title }): Hit[] => {
        const group = pages[page]?.group;
        return group === undefined
          ? []
          : [{ id: path, url: encodePath(path), group, title: [{ text: title }], parents: [] }];
      })
      .slice(0, SUGGESTIONS);
  }

  return { identity: index.identity, search, suggest };
}

export default function createLocalProvider(baseUrl: string): SearchProvider {
  const deployments = promiseCache<Awaited<ReturnType<typeof openDeployment>>>(1);
  let generation = 0;
  const current = () => deployments(String(generation), () => openDeployment(baseUrl));

  return {
    prepare: current,
    suggest: async (scope) => (await current()).suggest(scope),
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
