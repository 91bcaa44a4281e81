import { directionOf } from '@octavo/manifest';
import type { ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';
import { markup } from '../shared/markup.ts';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export interface AnnouncementBarProps extends RootProps<'section'> {
  /** HTML. */
  content: string;
  backgroundColor?: string;
  textColor?: string;
  /** Without it the bar cannot be closed. */
  onClose?: () => void;
}

export function AnnouncementBar({
  content,
  backgroundColor,
  textColor,
  onClose,
  className,
  style,
  ...props
}: AnnouncementBarProps): ReactElement {
  const t = useTranslate();
  // A background that is the same in both modes needs text that is too: black or white, whichever reads better.
  const color = textColor ?? (backgroundColor && `lch(from ${backgroundColor} calc((50 - l) * 999) 0 0)`);
  return (
    <section
      className={classNames('oc-announcement', className)}
      aria-label={t('octavo.announcement.label', 'Announcement')}
      style={{ backgroundColor, color, ...style }}
      {...props}
    >
      <div dir={directionOf(content)} {...markup(content)} />
      {onClose && (
        <button
          type="button"
          className="oc-icon-button oc-close"
          aria-label={t('theme.AnnouncementBar.closeButtonAriaLabel', 'Close')}
          onClick={onClose}
        />
      )}
    </section>
  );
}
