import type { ReactElement } from 'react';

const PATHS = {
  search: 'M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0m12 5 5 5',
  page: 'M14 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8zm0 0v5h5M9 13h6m-6 4h4',
  section: 'M5 9h15M4 15h15M10.5 4l-2 16m7-16-2 16',
  recent: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-5v5l3 2',
  star: 'm12 3.5 2.7 5.6 6.1.8-4.5 4.3 1.1 6.1-5.4-3-5.4 3 1.1-6.1-4.5-4.3 6.1-.8z',
  close: 'm6 6 12 12M18 6 6 18',
  enter: 'M19 6v5a3 3 0 0 1-3 3H5m4-4-4 4 4 4',
  alert: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-4.5V13m0 3.5v.01',
};

export type IconName = 'search' | 'page' | 'section' | 'recent' | 'star' | 'close' | 'enter' | 'alert';

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="oc-search-icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
