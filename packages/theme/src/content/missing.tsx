import type { ReactElement, ReactNode } from 'react';
import { useTranslate } from '../shared/messages.tsx';

export interface MissingProps {
  name: string;
  module?: string;
  children?: ReactNode;
}

/** Stands for a component whose module was not found. It is inline, as it may be inside a paragraph. */
export function Missing({ name, module, children }: MissingProps): ReactElement {
  const t = useTranslate();
  return (
    <>
      <span className="oc-missing">
        {module
          ? t('octavo.missing.import', 'Missing component {name} from {module}', { name, module })
          : t('octavo.missing.component', 'Missing component {name}', { name })}
      </span>
      {children}
    </>
  );
}
