// With Algolia, Docusaurus publishes a description by which a browser can search the site from its address bar.
import { type Data, isData } from './settings.ts';
import type { SiteFolder } from './site-folder.ts';

const FILE = 'opensearch.xml';

const escaped = (text: unknown) => String(text).replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Plans the description as a static file, and returns the head tags that name it. */
export function convertOpenSearch(config: Data, site: SiteFolder): Data[] {
  const { algolia, search, url, title = '', baseUrl = '/', staticDirectories } = config;
  const pagePath = (isData(search) ? search.pagePath : undefined) ?? 'search';
  const [folder = 'static'] = Array.isArray(staticDirectories) ? staticDirectories : [];
  const name = `${folder}/${FILE}`;
  if (!algolia || !url || !pagePath || folder in site.mounts) return [];
  const below = (path: unknown) => `/${baseUrl}/${path}`.replace(/\/+/g, '/');
  const template = `${String(url).replace(/\/$/, '')}${below(pagePath)}?q={searchTerms}`;
  const description = `<?xml version="1.0" encoding="UTF-8"?>
<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/">
  <ShortName>${escaped(title)}</ShortName>
  <Description>${escaped(title)}</Description>
  <Url type="text/html" template="${escaped(template)}"/>
</OpenSearchDescription>
`;
  if (!site.has(name)) site.add(name, description);
  const type = 'application/opensearchdescription+xml';
  return [{ tagName: 'link', attributes: { rel: 'search', type, title, href: below(FILE) } }];
}
