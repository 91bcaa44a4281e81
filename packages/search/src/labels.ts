/**
 * Every string that this package shows. An id that starts with `theme.` is Docusaurus's. `{name}` stands for a value,
 * and `|` divides the plural forms that `{count}` chooses from.
 */
const ENGLISH = {
  'theme.SearchBar.label': 'Search',
  'theme.SearchBar.seeAll': 'See {count} result|See all {count} results',
  'theme.SearchModal.placeholder': 'Search docs',
  'theme.SearchModal.searchBox.resetButtonTitle': 'Clear the query',
  'theme.SearchModal.searchBox.cancelButtonText': 'Cancel',
  'theme.SearchModal.startScreen.recentSearchesTitle': 'Recent',
  'theme.SearchModal.startScreen.noRecentSearchesText': 'No recent searches',
  'theme.SearchModal.startScreen.saveRecentSearchButtonTitle': 'Save this search',
  'theme.SearchModal.startScreen.removeRecentSearchButtonTitle': 'Remove this search from history',
  'theme.SearchModal.startScreen.favoriteSearchesTitle': 'Favorite',
  'theme.SearchModal.startScreen.removeFavoriteSearchButtonTitle': 'Remove this search from favorites',
  'theme.SearchModal.errorScreen.titleText': 'Unable to fetch results',
  'theme.SearchModal.errorScreen.helpText': 'You might want to check your network connection.',
  'theme.SearchModal.noResultsScreen.noResultsText': 'No results for',
  'theme.SearchModal.footer.navigateText': 'to navigate',
  'theme.SearchModal.footer.selectText': 'to select',
  'theme.SearchModal.footer.closeText': 'to close',
  'theme.SearchPage.documentsFound.plurals': '{count} result|{count} results',
  'theme.SearchPage.existingResultsTitle': 'Search results for "{query}"',
  'theme.SearchPage.emptyResultsTitle': 'Search the documentation',
  'theme.ErrorPageContent.tryAgain': 'Try again',
  'octavo.search.loadFailure': 'Unable to load search. Try again, or reload the page.',
  'octavo.search.noResultsHelp': 'Try other words.',
  'octavo.search.results': 'Search results',
  'octavo.search.startScreen': 'Pages to go to',
  'octavo.search.suggestions': 'Start here',
  'octavo.search.groups': 'Part of the site',
  'octavo.search.allGroups': 'All',
  'octavo.search.defaultGroup': 'Documentation',
  'octavo.search.sectionKey': 'for sections',
  'octavo.search.version': 'Version',
  'octavo.search.versionOf': 'Version of {collection}',
};

export type LabelId = keyof typeof ENGLISH;

const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'];

function pluralForm(message: string, count: number, locale: string) {
  const rules = new Intl.PluralRules(locale);
  const used: string[] = rules.resolvedOptions().pluralCategories;
  const forms = message.split('|');
  return forms[PLURAL_ORDER.filter((name) => used.includes(name)).indexOf(rules.select(count))] ?? forms.at(-1) ?? '';
}

export function label(
  id: LabelId,
  values: { count?: number; [name: string]: string | number | undefined } = {},
): string {
  const message = values.count === undefined ? ENGLISH[id] : pluralForm(ENGLISH[id], values.count, 'en');
  return message.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}
