import type { Site } from '@octavo/manifest';
import { createElement, Fragment, type ReactNode } from 'react';
import type { App, ShownPage } from '../app.ts';
import { type Runtime, RuntimeContext, useRuntime, ViewContext } from '../context.ts';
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

/** What the shared slots of one page show, and add to its head. */
interface PreparedSlots {
  children: Partial<Record<SharedName, ReactNode[]>>;
  hoisted: string;
}

/** The runtime of a page that is being prerendered. */
export interface PageRuntime extends Runtime {
  sharedSlots: PreparedSlots;
}

export interface SharedSlots {
  /** The app, with slots that show what a page's runtime holds for them. */
  app: App;
  prepare(view: View, standIn: PageSharing['standIn']): PreparedSlots;
}

/** Renders each variant of some slots once. */
export function createSharedSlots(runtime: Runtime, variants: SlotVariants): SharedSlots {
  const slots = { ...runtime.app.slots };
  const shared = Object.entries(variants).map(([key, variantOf]) => {
    const name = key as SharedName;
    slots[name] = () =>
      createElement(Fragment, null, ...((useRuntime() as PageRuntime).sharedSlots.children[name] ?? []));
    return { name, variantOf, templates: new Map<string, Template>() };
  });

  return {
    app: { ...runtime.app, slots },
    prepare(view, standIn) {
      const prepared: PreparedSlots = { children: {}, hoisted: '' };
      for (const { name, variantOf, templates } of shared) {
        const variant = variantOf(view.site, view.page);
        const template = templates.get(variant) ?? renderTemplate(name, runtime, view);
        templates.set(variant, template);
        const children: ReactNode[] = [];
        for (const [index, piece] of template.pieces.entries()) children.push(standIn(piece), template.open[index]);
        prepared.children[name] = children;
        prepared.hoisted += template.hoisted;
      }
      return prepared;
    },
  };
}
