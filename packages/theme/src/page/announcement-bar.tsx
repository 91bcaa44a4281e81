import type { ReactElement } from 'react';
import { markup } from '../shared/markup.ts';

export interface AnnouncementBarProps {
  /** HTML. */
  content: string;
  backgroundColor?: string;
  textColor?: string;
  /** Without it the bar cannot be closed. */
  onClose?: () => void;
}

export function AnnouncementBar({ content, backgroundColor, textColor, onClose }: AnnouncementBarProps): ReactElement {
  // A background that is the same in both modes needs text that is too: black or white, whichever reads better.
  const color = textColor ?? (backgroundColor && `lch(from ${backgroundColor} calc((50 - l) * 999) 0 0)`);
  return (
    <section className="oc-announcement" aria-label="Announcement" style={{ backgroundColor, color }}>
      <div {...markup(content)} />
      {onClose && <button type="button" className="oc-icon-button oc-close" aria-label="Close" onClick={onClose} />}
    </section>
  );
}
