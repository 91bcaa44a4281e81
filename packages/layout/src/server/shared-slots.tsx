import type { Site } from '@octavo/manifest';
import { createElement, Fragment, type ReactNode } from 'react';
import type { App, Location, ShownPage } from '../app.ts';
import { type Runtime, RuntimeContext, useRuntime, ViewContext } from '../context.ts';
import { LeaveOpen, type OpenPart } from '../page/per-page.ts';
import type { View } from '../view.ts';
import { escapeHtml } from './html.ts';
import { type PageSharing, placeholderOf, renderAlone, splitAtPlaceholders } from './shared-markup.tsx';

type SharedName = 'Navbar' | 'Footer';

/**
 * Each function gives one name to all pages on which its slot renders the same, but for what that leaves to `PerPage`
 * and `usePerPage`. The slot is then rendered outside the app's `Root`, and without a location.
 */
export type SlotVariants = Partial<Record<SharedName, (site: Site, page: ShownPage) => string>>;

/** A rendered slot: its markup up to the first part that each page fills in, and each such part with the markup after it. */
interface Template {
  hoisted: string;
  first: string;
  rest: [OpenPart, string][];
}

function renderTemplate(name: SharedName, runtime: Runtime, view: View): Template {
  const open: OpenPart[] = [];
  const leaveOpen = (part: OpenPart) => placeholderOf(open, part);
  const { hoisted, markup } = renderAlone(
    <RuntimeContext value={runtime}>
      <ViewContext value={view}>
        <LeaveOpen value={leaveOpen}>{createElement(runtime.app.slots[name])}</LeaveOpen>
      </ViewContext>
    </RuntimeContext>,
  );
  return { hoisted, ...splitAtPlaceholders(open, markup) };
}

/** React escapes one character more than it has to. */
const escapeAsReact = (value: string) => (/[&<>"']/.test(value) ? escapeHtml(value).replaceAll("'", '&#x27;') : value);

function childrenOf({ first, rest }: Template, page: ShownPage, location: Location, standIn: PageSharing['standIn']) {
  const children: ReactNode[] = [];
  let markup = first;
  for (const [part, after] of rest) {
    if (part.valueFor) {
      markup += escapeAsReact(part.valueFor(page, location)) + after;
    } else {
      children.push(standIn(markup), part.children);
      markup = after;
    }
  }
  children.push(standIn(markup));
  return children;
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
      const location = { pathname: view.page.path, search: '', hash: '' };
      for (const { name, variantOf, templates } of shared) {
        const variant = variantOf(view.site, view.page);
        const template = templates.get(variant) ?? renderTemplate(name, runtime, view);
        templates.set(variant, template);
        prepared.children[name] = childrenOf(template, view.page, location, standIn);
        prepared.hoisted += template.hoisted;
      }
      return prepared;
    },
  };
}
