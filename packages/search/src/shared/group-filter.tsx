import type { ReactNode } from 'react';
import { useTranslate } from '../messages.ts';
import type { HitGroup } from '../provider.ts';

/** Groups come in the order of their best hits, so later ones matter little. */
const MAX_GROUPS = 12;

interface GroupFilterProps {
  groups: HitGroup[] | undefined;
  chosen: string | undefined;
  onChoose: (group: string | undefined) => void;
}

/** Buttons that keep the results to one part of the site. The chosen one stays when a query finds nothing there. */
export function GroupFilter({ groups = [], chosen, onChoose }: GroupFilterProps): ReactNode {
  const t = useTranslate();
  const offered = groups.filter((group, index) => index < MAX_GROUPS || group.label === chosen);
  if (chosen !== undefined && !offered.some((group) => group.label === chosen))
    offered.unshift({ label: chosen, total: 0 });
  if (offered.length < 2 && chosen === undefined) return null;
  return (
    <fieldset className="oc-search-filter" aria-label={t('octavo.search.groups', 'Part of the site')}>
      <button type="button" aria-pressed={chosen === undefined} onClick={() => onChoose(undefined)}>
        {t('octavo.search.allGroups', 'All')}
      </button>
      {offered.map((group) => (
        <button
          key={group.label}
          type="button"
          aria-pressed={group.label === chosen}
          onClick={() => onChoose(group.label)}
        >
          {group.label} <small>{group.total}</small>
        </button>
      ))}
    </fieldset>
  );
}
