import type { Site } from '@octavo/manifest';
import { createElement, Fragment, type ReactNode } from 'react';
import type { App, ShownPage } from '../app.ts';
import { type Runtime, RuntimeContext, useView, ViewContext } from '../context.ts';
import { LeaveOpen } from '../page/per-page.ts';
import type { View } from '../view.ts';
import { MARK, type PageSharing, renderAlone, withoutSeparator } from './shared-markup.tsx';

type SharedName = 'Navbar' | 'Footer';

/**
 * Each function gives one name to all pages on which its slot renders the same, but for what that leaves to `PerPage`.
 * The slot is then rendered outside the app's `Root`, and without a location.
 */
export type SlotVariants = Partial<Record<SharedName, (site: Site, page: ShownPage) => string>>;

/** A rendered slot. `open` holds what each page renders between two of its pieces. */
interface Template {
  hoisted: string;
  pieces: string[];
  open: ReactNode[];
}

function renderTemplate(name: SharedName, runtime: Runtime, view: View): Template {
  const open: ReactNode[] = [];
  const leaveOpen = (part: ReactNode) => {
    open.push(part);
    return MARK;
  };
  const { hoisted, markup } = renderAlone(
    <RuntimeContext value={runtime}>
      <ViewContext value={view}>
        <LeaveOpen value={leaveOpen}>{createElement(runtime.app.slots[name])}</LeaveOpen>
      </ViewContext>
    </RuntimeContext>,
  );
  return { hoisted, open, pieces: markup.split(MARK).map(withoutSeparator) };
}

export interface SharedSlots {
  /** The app, with slots that show what `prepare` has found. */
  app: App;
  /** Call it before a page is rendered. It returns what the shared slots add to the head. */
  prepare(view: View, standIn: PageSharing['standIn']): string;
}

/** Renders each variant of some slots once. */
export function createSharedSlots(runtime: Runtime, variants: SlotVariants): SharedSlots {
  const slots = { ...runtime.app.slots };
  const shared = Object.entries(variants).map(([key, variantOf]) => {
    const name = key as SharedName;
    const children = new WeakMap<View, ReactNode[]>();
    slots[name] = () => createElement(Fragment, null, ...(children.get(useView()) ?? []));
    return { name, variantOf, children, templates: new Map<string, Template>() };
  });

  return {
    app: { ...runtime.app, slots },
    prepare(view, standIn) {
      let hoisted = '';
      for (const { name, variantOf, children, templates } of shared) {
        const variant = variantOf(view.site, view.page);
        const template = templates.get(variant) ?? renderTemplate(name, runtime, view);
        templates.set(variant, template);
        children.set(
          view,
          template.pieces.flatMap((piece, index) => [standIn(piece), template.open[index]]),
        );
        hoisted += template.hoisted;
      }
      return hoisted;
    },
  };
}
