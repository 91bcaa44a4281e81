import type { ReactElement, ReactNode } from 'react';

export interface MissingProps {
  name: string;
  module?: string;
  children?: ReactNode;
}

/** Stands for a component whose module was not found. It is inline, as it may be inside a paragraph. */
export function Missing({ name, module, children }: MissingProps): ReactElement {
  return (
    <>
      <span className="oc-missing">{`Missing component ${name}${module ? ` from ${module}` : ''}`}</span>
      {children}
    </>
  );
}
