import { createElement, type Dispatch, type ReactNode, type SetStateAction, useCallback, useState } from 'react';

interface CollapsibleState {
  collapsed: boolean;
  setCollapsed: Dispatch<SetStateAction<boolean>>;
  toggleCollapsed: () => void;
}

export function useCollapsible({
  initialState = false,
}: {
  initialState?: boolean | (() => boolean);
}): CollapsibleState {
  const [collapsed, setCollapsed] = useState(initialState);
  return { collapsed, setCollapsed, toggleCollapsed: useCallback(() => setCollapsed((was) => !was), []) };
}

interface Props {
  as?: string;
  collapsed: boolean;
  /** Renders nothing until it is first opened. */
  lazy?: boolean;
  className?: string;
  children?: ReactNode;
}

export function Collapsible({ as = 'div', collapsed, lazy, className, children }: Props): ReactNode {
  const [wasOpen, setWasOpen] = useState(!collapsed);
  if (!collapsed && !wasOpen) setWasOpen(true);
  if (lazy && !wasOpen) return null;
  return createElement(as, { className, style: collapsed ? { display: 'none' } : undefined }, children);
}
