import { interpolate, type Messages, type Translate, translate, translator } from '@octavo/manifest';
import { createContext, createElement, Fragment, type ReactElement, type ReactNode, useContext, useMemo } from 'react';

export interface MessagesProviderProps extends Messages {
  children?: ReactNode;
}

const TranslateContext = createContext(translate);

/** Supplies the labels of every theme component below it. Without one, they are the Octavo page's, or else English. */
export function MessagesProvider({ locale, texts, children }: MessagesProviderProps): ReactElement {
  const value = useMemo(() => translator({ locale, texts }), [locale, texts]);
  return <TranslateContext value={value}>{children}</TranslateContext>;
}

export const useTranslate = (): Translate => useContext(TranslateContext);

/** Fills the placeholders of a message with elements. */
export const withElements = (message: string, values: Record<string, ReactNode>): ReactElement =>
  createElement(Fragment, null, ...interpolate(message, values));
