// The parts of themeConfig that surround every page.
import { compact, type Data, isData, listOf, type Settings } from './settings.ts';

const NAVBAR_TYPES = [
  'dropdown',
  'doc',
  'docSidebar',
  'docsVersion',
  'docsVersionDropdown',
  'localeDropdown',
  'search',
  'html',
];
const HEAD_TAGS = ['meta', 'link', 'script', 'style', 'noscript', 'base'];
const ITEM_LISTS = ['items', 'dropdownItemsBefore', 'dropdownItemsAfter'];
/** Any other key of a navbar item is carried over, as an attribute if need be. */
const UNSUPPORTED_ITEM_KEYS = ['versions', 'exact', 'style', 'prependBaseUrlToHref', 'dropdownActiveClassDisabled'];

/** What of the old site the navbar's items can lean on. */
interface Carried {
  docsIds: unknown[];
  /** The `custom-` types that the site's code renders. */
  customTypes: string[];
}

export function convertFrame(theme: Settings, carried: Carried): Data {
  const navbar = theme.part('navbar');
  const footer = theme.part('footer');
  const announcement = theme
    .part('announcementBar')
    .pick('id', 'content', 'backgroundColor', 'textColor', 'isCloseable');
  theme.part('docs').part('sidebar').usual({ hideable: false, autoCollapseCategories: false });
  return {
    navbar: compact({
      ...navbar.pick('title', 'style', 'hideOnScroll'),
      logo: convertLogo(navbar.part('logo')),
      items: convertNavbarItems(navbar, 'items', carried),
    }),
    footer: compact({
      ...footer.pick('style'),
      logo: convertLogo(footer.part('logo')),
      links: footer.parts('links').flatMap(convertFooterItem),
      ...footer.pick('copyright'),
    }),
    announcementBar: announcement.content ? announcement : undefined,
    colorMode: compact(theme.part('colorMode').pick('defaultMode', 'disableSwitch', 'respectPrefersColorScheme')),
    tableOfContents: compact(theme.part('tableOfContents').pick('minHeadingLevel', 'maxHeadingLevel')),
    ...convertAlgolia(theme.part('algolia')),
  };
}

function convertLogo(logo: Settings) {
  const converted = logo.pick('src', 'srcDark', 'alt', 'href', 'width', 'height');
  return converted.src ? converted : undefined;
}

function convertNavbarItems(parent: Settings, key: string, carried: Carried): Data[] {
  return parent.parts(key).flatMap((item): Data[] => {
    const type = item.take('type') ?? 'default';
    const isAboutDocs = String(type).startsWith('doc');
    const pluginId = item.take('docsPluginId') ?? 'default';
    const isKnown = ['default', ...NAVBAR_TYPES, ...carried.customTypes].includes(String(type));
    if (!isKnown || (isAboutDocs && !carried.docsIds.includes(pluginId))) {
      item.refuse('type', isKnown ? `it leads to the docs "${pluginId}"` : `there is no ${type} item`);
      item.rest();
      return [];
    }
    for (const unknown of UNSUPPORTED_ITEM_KEYS) {
      if (item.take(unknown) !== undefined) item.refuse(unknown, 'navbar items have no such key');
    }
    const lists: Data = Object.fromEntries(ITEM_LISTS.map((list) => [list, convertNavbarItems(item, list, carried)]));
    const docsPluginId = pluginId === 'default' ? undefined : pluginId;
    const converted =
      compact({ type: type === 'default' ? undefined : type, docsPluginId, ...item.rest(), ...lists }) ?? {};
    if (converted.to === '') converted.to = '/';
    if ((type === 'default' || type === 'dropdown') && !(converted.to || converted.href || converted.items)) {
      item.refuse('label', 'the item leads nowhere');
      return [];
    }
    return [converted];
  });
}

function convertFooterItem(item: Settings): Data[] {
  // In a footer, Docusaurus ignores these too.
  item.needless('activeBasePath', 'activeBaseRegex', 'position');
  const converted =
    compact({
      ...item.pick('title', 'label', 'to', 'href', 'html', 'className'),
      items: item.parts('items').flatMap(convertFooterItem),
    }) ?? {};
  if (converted.to === '') converted.to = '/';
  const { title, items, html, label, to, href } = converted;
  if (title || items || html || (label && (to || href))) return [converted];
  if (label) item.refuse('label', 'the item leads nowhere');
  return [];
}

function convertAlgolia(algolia: Settings): Data {
  const keys = algolia.pick('appId', 'apiKey', 'indexName');
  if (!compact(keys)) return {};
  if (Object.values(keys).some((value) => !value)) {
    algolia.refuse('apiKey', 'appId, apiKey or indexName is empty, so the built-in search is used');
    algolia.rest();
    return {};
  }
  const replacement = algolia.part('replaceSearchResultPathname');
  const from = replacement.take('from');
  const pagePath = algolia.take('searchPagePath');
  return {
    search: compact({ pagePath: pagePath === null ? false : pagePath }),
    algolia: {
      ...keys,
      ...algolia.pick('contextualSearch', 'externalUrlRegex', 'searchParameters'),
      replaceSearchResultPathname: compact({
        ...(from instanceof RegExp ? { from: from.source, regex: true } : { from }),
        ...replacement.pick('to'),
      }),
    },
  };
}

export function convertHeadTags(config: Settings, theme: Settings): unknown[] {
  const metadata = listOf(theme.data('metadata')).map((attributes) => ({ tagName: 'meta', attributes }));
  const tags = config.parts('headTags').flatMap((tag) => {
    const converted = tag.pick('tagName', 'attributes', 'innerHTML');
    if (HEAD_TAGS.includes(String(converted.tagName))) return [converted];
    tag.refuse('tagName', `only these can be added: ${HEAD_TAGS.join(', ')}`);
    return [];
  });
  return [...tags, ...metadata];
}

/** Leaves out the scripts or style sheets with no address, which often comes from the environment. */
export function convertResources(config: Settings, key: string, addressKey: string): unknown[] {
  return listOf(config.data(key)).filter((resource, i) => {
    if (!isData(resource) || resource[addressKey]) return true;
    config.report.add('setting', `${key}[${i}]`, `its ${addressKey} is empty`, config.placeOf(key));
    return false;
  });
}
