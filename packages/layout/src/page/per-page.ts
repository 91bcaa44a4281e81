import { type Context, createContext, type ReactNode, useContext } from 'react';
import type { Location, ShownPage } from '../app.ts';
import { LocationContext, usePage } from '../context.ts';

/** Gives the value of an attribute. */
export type ValueFor = (page: ShownPage, location: Location) => string;

/** What each page fills in, within a slot that is rendered once for many. */
export type OpenPart = { children: ReactNode; valueFor?: never } | { valueFor: ValueFor };

/** Set while such a slot is rendered. It gives a placeholder. */
export const LeaveOpen: Context<((part: OpenPart) => string) | undefined> = /* @__PURE__ */ createContext<
  ((part: OpenPart) => string) | undefined
>(undefined);

/** Within a slot that pages share, has each page render the children itself. They get no context from that slot. */
export function PerPage({ children }: { children: ReactNode }): ReactNode {
  return useContext(LeaveOpen)?.({ children }) ?? children;
}

/** As `PerPage`, for the value of an attribute, which a page fills in without React. Pass the result on as it is. */
export function usePerPage(): (valueFor: ValueFor) => string {
  const [leaveOpen, page, location] = [useContext(LeaveOpen), usePage(), useContext(LocationContext)];
  return (valueFor) => leaveOpen?.({ valueFor }) ?? valueFor(page, location as Location);
}
