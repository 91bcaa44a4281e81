import type { ReactNode } from 'react';
import type { MarkedText } from '../provider.ts';

export const plainText = (parts: MarkedText): string => parts.map((part) => part.text).join('');

export function Marked({ parts }: { parts: MarkedText }): ReactNode {
  return parts.map(({ text, marked }, index) => (marked ? <mark key={index}>{text}</mark> : text));
}
