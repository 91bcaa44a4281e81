import type { AnnouncementBar } from '@octavo/manifest';
import { useCallback } from 'react';
import { useSite } from '../context.ts';
import { useStoredValue } from './storage.ts';

export interface AnnouncementState {
  /** Absent when the site has none, or the reader has closed this one. */
  announcement?: AnnouncementBar;
  close: () => void;
}

export function useAnnouncement(): AnnouncementState {
  const bar = useSite().announcementBar;
  const [dismissed, setDismissed] = useStoredValue(bar && 'docusaurus.announcement.dismiss');
  const [dismissedId, setDismissedId] = useStoredValue(bar && 'docusaurus.announcement.id');
  const close = useCallback(() => {
    setDismissedId(bar?.id ?? null);
    setDismissed('true');
  }, [bar, setDismissed, setDismissedId]);
  const closed = bar?.isCloseable && dismissed === 'true' && dismissedId === bar.id;
  return { announcement: closed ? undefined : bar, close };
}
