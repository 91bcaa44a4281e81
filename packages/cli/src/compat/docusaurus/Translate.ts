import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';

// A site has one language, so each message is shown as it is written.

/** Splits a message at its `{placeholders}`, and fills in those that have a value. */
function interpolate<Value>(message: string, values: Record<string, Value> = {}) {
  return message.split(/(\{\w+\})/).map((part, index) => (index % 2 ? (values[part.slice(1, -1)] ?? part) : part));
}

export function translate(
  { id, message }: { id?: string; message?: string },
  values?: Record<string, string | number>,
): string {
  return interpolate(message ?? id ?? '', values).join('');
}

interface Props {
  id?: string;
  values?: Record<string, ReactNode>;
  children?: string;
}

export default function Translate({ id, values, children }: Props): ReactElement {
  return createElement(Fragment, null, ...interpolate(children ?? id ?? '', values));
}
