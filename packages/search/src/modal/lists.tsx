// biome-ignore-all lint/a11y/useSemanticElements: HTML has no elements for the popup of a combobox.
// biome-ignore-all lint/a11y/useFocusableInteractive: the focus stays in the field, which names the active row.
import type { ComponentProps, ReactElement } from 'react';
import type { Hit } from '../provider.ts';
import { Icon, type IconName } from '../shared/icon.tsx';
import { Marked, plainText } from '../shared/marked.tsx';
import type { Group, Row } from './groups.ts';
import type { History } from './history.ts';

interface ListProps {
  id: string;
  /** The attributes that make an element the row of a hit, and those that make one its link. */
  rowProps: (hit: Hit) => Pick<ComponentProps<'a'>, 'id' | 'aria-selected'> & { onMouseMove: () => void };
  linkProps: (hit: Hit) => ComponentProps<'a'>;
}

function HitContent({ hit, nested, icon }: Row & { icon: IconName }) {
  const parents = hit.parents.slice(nested ? 1 : 0).join(' › ');
  return (
    <>
      <Icon name={icon} />
      <span className="oc-search-text">
        <span className="oc-search-line">
          <span className="oc-search-title">
            <Marked parts={hit.title} />
          </span>{' '}
          {parents && (
            <span className="oc-search-parents">
              <bdi>{parents}</bdi>
            </span>
          )}
        </span>{' '}
        {hit.snippet && (
          <span className="oc-search-snippet">
            <Marked parts={hit.snippet} />
          </span>
        )}
      </span>
    </>
  );
}

export function Results({ id, groups, rowProps, linkProps }: ListProps & { groups: Group[] }): ReactElement {
  return (
    <div className="oc-search-list" id={id} role="listbox" aria-label="Search results">
      {groups.map(({ label, rows }) => (
        <div key={label} role="group" aria-label={label}>
          <div className="oc-search-group" aria-hidden="true">
            {label}
          </div>
          {rows.map(({ hit, nested }) => (
            <a
              key={hit.id}
              className="oc-search-row"
              role="option"
              tabIndex={-1}
              data-nested={nested}
              {...rowProps(hit)}
              {...linkProps(hit)}
            >
              <HitContent hit={hit} nested={nested} icon={hit.parents.length ? 'section' : 'page'} />
              <Icon name="enter" />
            </a>
          ))}
        </div>
      ))}
    </div>
  );
}

interface StartProps extends ListProps {
  history: History;
  /** Called when a button has removed its own row. */
  onEdit: () => void;
}

/** Recent and favourite results. Their rows hold buttons, which a grid allows and a listbox does not. */
export function Start({ id, history, rowProps, linkProps, onEdit }: StartProps): ReactElement {
  const action = (icon: IconName, label: string, hit: Hit, edit: (hit: Hit) => void) => (
    <div role="gridcell">
      <button
        type="button"
        className="oc-search-action"
        title={label}
        aria-label={`${label}: ${plainText(hit.title)}`}
        onClick={() => {
          edit(hit);
          onEdit();
        }}
      >
        <Icon name={icon} />
      </button>
    </div>
  );

  const group = (label: string, icon: IconName, hits: Hit[], removal: string) =>
    hits.length > 0 && (
      <div role="rowgroup" aria-label={label}>
        <div role="row">
          <div className="oc-search-group" role="columnheader">
            {label}
          </div>
        </div>
        {hits.map((hit) => (
          <div key={hit.id} className="oc-search-row" role="row" {...rowProps(hit)}>
            <div className="oc-search-cell" role="gridcell">
              <a tabIndex={-1} {...linkProps(hit)}>
                <HitContent hit={hit} icon={icon} />
              </a>
            </div>
            {icon === 'recent' && action('star', 'Save this search', hit, history.favor)}
            {action('close', removal, hit, history.forget)}
          </div>
        ))}
      </div>
    );

  return (
    <div className="oc-search-list" id={id} role="grid" aria-label="Recent and favorite results">
      {group('Recent', 'recent', history.recent, 'Remove this search from history')}
      {group('Favorite', 'star', history.favorites, 'Remove this search from favorites')}
    </div>
  );
}
