// biome-ignore-all lint/a11y/useSemanticElements: HTML has no elements for the popup of a combobox.
// biome-ignore-all lint/a11y/useFocusableInteractive: the focus stays in the field, which names the active row.
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslate } from '../messages.ts';
import type { SearchOptions } from '../options.ts';
import type { Hit } from '../provider.ts';
import type { History } from '../shared/history.ts';
import { Icon, type IconName } from '../shared/icon.tsx';
import { plainText } from '../shared/marked.tsx';
import { versionLabel } from '../shared/versions.ts';
import { HitContent, type ListProps } from './row.tsx';

/** Asks the provider for pages to start at. They are only an offer, so a failure gives none. */
export function useSuggestions({ provider, language, tags }: SearchOptions, wanted: boolean): Hit[] {
  const [suggestions, setSuggestions] = useState<Hit[]>([]);
  const scope = JSON.stringify({ language, tags });
  useEffect(() => {
    if (wanted) provider.suggest?.(JSON.parse(scope)).then(setSuggestions, () => {});
  }, [provider, scope, wanted]);
  return wanted ? suggestions : [];
}

interface StartProps extends ListProps, Pick<SearchOptions, 'collections'> {
  history: History;
  suggestions: Hit[];
  /** Called when a button has removed its own row. */
  onEdit: () => void;
}

/** Recent, favourite and suggested pages. Their rows hold buttons, which a grid allows and a listbox does not. */
export function Start({
  id,
  history,
  suggestions,
  collections,
  selection,
  linkProps,
  onEdit,
}: StartProps): ReactElement {
  const t = useTranslate();
  const saved = [...history.recent, ...history.favorites];

  const action = (icon: IconName, name: string, edit: (hit: Hit) => void) => (hit: Hit) => (
    <div key={name} role="gridcell">
      <button
        type="button"
        className="oc-search-action"
        title={name}
        aria-label={`${name}: ${plainText(hit.title)}`}
        onClick={() => {
          edit(hit);
          onEdit();
        }}
      >
        <Icon name={icon} />
      </button>
    </div>
  );

  const group = (name: string, icon: IconName, hits: Hit[], ...actions: ((hit: Hit) => ReactElement)[]) =>
    hits.length > 0 && (
      <div role="rowgroup" aria-label={name}>
        <div role="row">
          <div className="oc-search-group" role="columnheader">
            {name}
          </div>
        </div>
        {hits.map((hit) => (
          <div key={hit.id} className="oc-search-row" role="row" {...selection.rowProps(hit)}>
            <div className="oc-search-cell" role="gridcell">
              <a tabIndex={-1} {...linkProps(hit)}>
                <HitContent hit={hit} icon={icon} group={hit.group} version={versionLabel(hit, saved, collections)} />
              </a>
            </div>
            {actions.map((render) => render(hit))}
          </div>
        ))}
      </div>
    );

  return (
    <>
      {!saved.length && (
        <p className={suggestions.length ? 'oc-search-aside' : 'oc-search-notice'}>
          {t('theme.SearchModal.startScreen.noRecentSearchesText', 'No recent searches')}
        </p>
      )}
      {saved.length + suggestions.length > 0 && (
        <div
          className="oc-search-list"
          id={id}
          role="grid"
          aria-label={t('octavo.search.startScreen', 'Pages to go to')}
        >
          {group(
            t('theme.SearchModal.startScreen.recentSearchesTitle', 'Recent'),
            'recent',
            history.recent,
            action(
              'star',
              t('theme.SearchModal.startScreen.saveRecentSearchButtonTitle', 'Save this search'),
              history.favor,
            ),
            action(
              'close',
              t('theme.SearchModal.startScreen.removeRecentSearchButtonTitle', 'Remove this search from history'),
              history.forget,
            ),
          )}
          {group(
            t('theme.SearchModal.startScreen.favoriteSearchesTitle', 'Favorite'),
            'star',
            history.favorites,
            action(
              'close',
              t('theme.SearchModal.startScreen.removeFavoriteSearchButtonTitle', 'Remove this search from favorites'),
              history.forget,
            ),
          )}
          {group(t('octavo.search.suggestions', 'Start here'), 'page', suggestions)}
        </div>
      )}
    </>
  );
}
