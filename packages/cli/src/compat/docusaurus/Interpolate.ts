import { interpolate as split } from '@octavo/manifest';
import { createElement, Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';

type Values = Record<string, ReactNode>;

export default function Interpolate({ children, values }: { children: string; values?: Values }): ReactElement {
  return createElement(Fragment, null, ...split(children, values));
}

/** Gives a string, unless one of the values is an element. */
export function interpolate(text: string, values?: Values): ReactNode {
  const parts = split(text, values);
  return parts.some(isValidElement) ? Interpolate({ children: text, values }) : parts.join('');
}
