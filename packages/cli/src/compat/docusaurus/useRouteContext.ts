import { type ShownPage, usePage } from '@octavo/layout';

function pluginOf(page: ShownPage) {
  if ('collection' in page) return { name: 'docusaurus-plugin-content-docs', id: page.collection };
  if (page.kind === 'notFound') return { name: 'native', id: 'default' };
  if (page.kind === 'app' || page.kind === 'page') return { name: 'docusaurus-plugin-content-pages', id: 'default' };
  return { name: 'docusaurus-plugin-content-blog', id: page.blog ?? 'default' };
}

/** Names the plugin that would have made the page in Docusaurus. */
export default function useRouteContext(): { plugin: { name: string; id: string }; data: object } {
  return { plugin: pluginOf(usePage()), data: {} };
}
