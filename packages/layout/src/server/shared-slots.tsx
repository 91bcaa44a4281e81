import type { Site } from '@octavo/manifest';
import type { ComponentType } from 'react';
import type { ShownPage } from '../app.ts';
import { LocationContext, RuntimeContext, useLocation, useRuntime, useView, ViewContext } from '../context.ts';
import type { Slots } from '../slots.ts';

/** Gives the same name to all pages on which a slot renders the same, and none to a page that it must be rendered for. */
type VariantOf = (site: Site, page: ShownPage) => string | undefined;

/** A slot named here is rendered outside the app's `Root`, so it must need no context but Octavo's. */
export type SlotVariants = Partial<Record<'SkipLink' | 'Navbar' | 'Footer', VariantOf>>;

function shared(Slot: ComponentType, variantOf: VariantOf): ComponentType {
  const subjects = new Map<string, object>();
  return function SharedSlot(props) {
    const runtime = useRuntime();
    const view = useView();
    const location = useLocation();
    const variant = variantOf(view.site, view.page);
    if (variant === undefined || !runtime.share) return <Slot {...props} />;
    if (!subjects.has(variant)) subjects.set(variant, {});
    return runtime.share(
      [variant],
      (name) => subjects.get(name),
      () => (
        <RuntimeContext value={{ ...runtime, share: undefined }}>
          <ViewContext value={view}>
            <LocationContext value={location}>
              <Slot {...props} />
            </LocationContext>
          </ViewContext>
        </RuntimeContext>
      ),
    );
  };
}

/** Returns slots that render each of their variants once. */
export function withSharedSlots(slots: Slots, variants: SlotVariants): Slots {
  const replaced = Object.entries(variants).map(([name, variantOf]) => [
    name,
    shared(slots[name as keyof SlotVariants] as ComponentType, variantOf),
  ]);
  return { ...slots, ...Object.fromEntries(replaced) };
}
