import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { Hit } from '../provider.ts';
import { Icon, type IconName } from '../shared/icon.tsx';
import { Marked } from '../shared/marked.tsx';
import type { Row } from './groups.ts';
import type { Selection } from './use-selection.ts';

export interface ListProps {
  id: string;
  selection: Selection;
  /** The attributes that make an element the link of a hit. */
  linkProps: (hit: Hit) => ComponentProps<'a'>;
}

interface HitContentProps extends Row {
  icon: IconName;
  /** The hit's part of the site, where no heading above it tells that. */
  group?: string;
  version?: string;
  children?: ReactNode;
}

export function HitContent({ hit, nested, icon, group, version, children }: HitContentProps): ReactElement {
  const parents = hit.parents.slice(nested ? 1 : 0).join(' › ');
  return (
    <>
      <Icon name={icon} />
      <span className="oc-search-text">
        <span className="oc-search-top" data-group={group || undefined}>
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
          {version && <span className="oc-search-version">{version}</span>}
        </span>
        {(hit.snippet || hit.loadSnippet) && (
          <span className="oc-search-snippet" data-pending={hit.loadSnippet && true}>
            <Marked parts={hit.snippet ?? []} />{' '}
          </span>
        )}
        {children}
      </span>
    </>
  );
}
