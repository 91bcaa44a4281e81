import { directionOf } from '@octavo/manifest';
import type { ReactNode } from 'react';

/** Keeps a text of the site in its own direction, and aligned as the page is. */
export const isolate = (text: ReactNode): ReactNode =>
  typeof text === 'string' && directionOf(text) ? <bdi dir="ltr">{text}</bdi> : text;
