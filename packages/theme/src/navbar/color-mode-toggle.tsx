import type { ReactElement } from 'react';

export interface ColorModeToggleProps {
  onToggle: () => void;
  /** The current mode, once it is known. The icon does not wait for it: CSS reads `data-theme`. */
  mode?: 'light' | 'dark';
}

export function ColorModeToggle({ mode, onToggle }: ColorModeToggleProps): ReactElement {
  const label = `Switch between dark and light mode${mode ? ` (currently ${mode} mode)` : ''}`;
  return (
    <button
      type="button"
      className="oc-icon-button oc-color-toggle"
      aria-label={label}
      title={label}
      onClick={onToggle}
    />
  );
}
