import { interpolate, pageMessages } from '@octavo/manifest';
import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';

/** A message with no id stands in code.json under its own text. */
function lookUp(id: string | undefined, message: string | undefined) {
  const key = id ?? message ?? '';
  const texts = pageMessages()?.texts ?? {};
  return (Object.hasOwn(texts, key) ? texts[key] : message) ?? key;
}

export function translate(
  { id, message }: { id?: string; message?: string; description?: string },
  values?: Record<string, string | number>,
): string {
  return interpolate(lookUp(id, message), values).join('');
}

interface Props {
  id?: string;
  /** For translators. It is not shown. */
  description?: string;
  values?: Record<string, ReactNode>;
  children?: string;
}

export default function Translate({ id, values, children }: Props): ReactElement {
  return createElement(Fragment, null, ...interpolate(lookUp(id, children), values));
}
