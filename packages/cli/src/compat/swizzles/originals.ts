import { type ComponentType, type Context, createContext, type ReactNode } from 'react';
import type { Props } from './adapters.ts';
import type { SlotWrapper } from './names.ts';

type Renderers = Partial<Record<SlotWrapper | 'CodeBlock', (props: Props) => ReactNode>>;

/** How to render the original of each wrapper that is being rendered. */
export const Originals: Context<Renderers> = /* @__PURE__ */ createContext<Renderers>({});

/** What a site's `src/theme` makes of components that its React pages import too. */
export const swizzled: { CodeBlock?: ComponentType<Props>; admonitionTypes?: Record<string, ComponentType<Props>> } =
  {};
