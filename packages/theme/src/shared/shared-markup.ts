import { type Context, createContext, type ReactElement, type ReactNode } from 'react';

/** While a site is prerendered, gives the children for a list of parts, and renders each subject among them only once. */
type ShareMarkup = <Part>(
  parts: readonly Part[],
  subjectOf: (part: Part) => object | undefined,
  render: (part: Part) => ReactElement,
) => ReactNode[];

export const SharedMarkup: Context<ShareMarkup | undefined> = /* @__PURE__ */ createContext<ShareMarkup | undefined>(
  undefined,
);
