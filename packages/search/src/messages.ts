import { type Translate, translate } from '@octavo/manifest';
import { type Context, createContext, useContext } from 'react';

/** Passes the `messages` of the button or of the results page on to their parts. */
export const TranslateContext: Context<Translate> = /* @__PURE__ */ createContext(translate);

export const useTranslate = (): Translate => useContext(TranslateContext);
