import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export interface ColorModeToggleProps extends RootProps<'button', 'onToggle'> {
  onToggle: () => void;
  /** The current mode, once it is known. The icon does not wait for it: CSS reads `data-theme`. */
  mode?: 'light' | 'dark';
  /** Set while the reader leaves the mode to the system. For the icon, CSS reads `data-theme-choice="system"`. */
  followsSystem?: boolean;
}

export function ColorModeToggle({
  mode,
  followsSystem,
  onToggle,
  className,
  onClick,
  ...props
}: ColorModeToggleProps): ReactElement {
  const t = useTranslate();
  const name = followsSystem
    ? t('theme.colorToggle.ariaLabel.mode.system', 'system mode')
    : mode === 'dark'
      ? t('theme.colorToggle.ariaLabel.mode.dark', 'dark mode')
      : t('theme.colorToggle.ariaLabel.mode.light', 'light mode');
  const label = mode
    ? t('theme.colorToggle.ariaLabel', 'Switch between dark and light mode (currently {mode})', { mode: name })
    : t('octavo.colorToggle.label', 'Switch between dark and light mode');
  return (
    <button
      type="button"
      className={classNames('oc-icon-button oc-color-toggle', className)}
      aria-label={label}
      title={label}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) onToggle();
      }}
      {...props}
    />
  );
}
