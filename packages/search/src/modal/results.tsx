// biome-ignore-all lint/a11y/useSemanticElements: HTML has no elements for the popup of a combobox.
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslate } from '../messages.ts';
import { Icon } from '../shared/icon.tsx';
import { Marked } from '../shared/marked.tsx';
import type { Group, Row } from './groups.ts';
import { HitContent, type ListProps } from './row.tsx';

interface ResultsProps extends ListProps {
  groups: Group[];
  /** Called when the end of the list is in view. */
  onEnd?: () => void;
}

export function Results({ id, groups, selection, linkProps, onEnd }: ResultsProps): ReactElement {
  const t = useTranslate();
  const end = useRef<HTMLDivElement>(null);
  // A new observer reports at once, so each longer list is looked at again.
  useEffect(() => {
    if (!onEnd || !end.current || !groups.length) return;
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && onEnd());
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [onEnd, groups]);

  // An option may hold no links, so the row itself leads to whichever of its sections is selected.
  const option = ({ hit, nested }: Row, group?: string) => (
    <a
      key={hit.id}
      className="oc-search-row"
      role="option"
      tabIndex={-1}
      data-nested={nested}
      {...selection.rowProps(hit)}
      {...linkProps(hit)}
    >
      <HitContent hit={hit} nested={nested} icon={hit.parents.length ? 'section' : 'page'} group={group}>
        {Boolean(hit.sections?.length) && (
          <span className="oc-search-sections">
            {hit.sections?.map(({ url, title }, index) => (
              <span key={url} {...selection.sectionProps(hit, index + 1)}>
                <Marked parts={title} />{' '}
              </span>
            ))}
          </span>
        )}
      </HitContent>
      <Icon name="enter" />
    </a>
  );

  return (
    <div className="oc-search-list" id={id} role="listbox" aria-label={t('octavo.search.results', 'Search results')}>
      {groups.map(({ label: name, rows }) =>
        name === undefined ? (
          rows.map((row) => option(row, row.hit.group))
        ) : (
          <div key={name} role="group" aria-label={name}>
            <div className="oc-search-group" aria-hidden="true">
              {name}
            </div>
            {rows.map((row) => option(row))}
          </div>
        ),
      )}
      <div ref={end} className="oc-search-end" />
    </div>
  );
}
