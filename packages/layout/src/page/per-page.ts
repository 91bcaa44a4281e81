import { type Context, createContext, type ReactNode, useContext } from 'react';

/** Set while a slot is rendered once for many pages. It takes what each page renders itself, and gives a placeholder. */
export const LeaveOpen: Context<((part: ReactNode) => string) | undefined> = /* @__PURE__ */ createContext<
  ((part: ReactNode) => string) | undefined
>(undefined);

/** Within a slot that pages share, has each page render the children itself. They get no context from that slot. */
export function PerPage({ children }: { children: ReactNode }): ReactNode {
  return useContext(LeaveOpen)?.(children) ?? children;
}
