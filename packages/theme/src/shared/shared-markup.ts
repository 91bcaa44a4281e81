import { type Context, createContext, type ReactElement } from 'react';

/** While a site is prerendered, gives what stands for an element that is rendered once for each subject. */
type ShareMarkup = (subject: object, render: () => ReactElement) => string;

export const SharedMarkup: Context<ShareMarkup | undefined> = /* @__PURE__ */ createContext<ShareMarkup | undefined>(
  undefined,
);
