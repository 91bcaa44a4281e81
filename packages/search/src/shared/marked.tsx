import { directionOf } from '@octavo/manifest';
import type { ReactNode } from 'react';
import type { MarkedText } from '../provider.ts';

export const plainText = (parts: MarkedText): string => parts.map((part) => part.text).join('');

export function Marked({ parts }: { parts: MarkedText }): ReactNode {
  const content = parts.map(({ text, marked }, index) => (marked ? <mark key={index}>{text}</mark> : text));
  return parts.length > 0 && directionOf(plainText(parts)) ? <bdi dir="ltr">{content}</bdi> : content;
}
