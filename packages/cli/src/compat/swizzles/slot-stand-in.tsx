import { usePage, useSite, useSlots } from '@octavo/layout';
import { type ComponentType, type ReactNode, use } from 'react';
import { ADAPTERS, type Adapter, type Props } from './adapters.ts';
import type { SlotWrapper } from './names.ts';
import { Originals } from './originals.ts';

/**
 * Makes the component that `@theme/NAME` and `@theme-original/NAME` export. Within the site's wrapper of that name it
 * renders what the wrapper stands around, and anywhere else the slot.
 */
export function slotStandIn(name: SlotWrapper, slot: string): ComponentType<Props> {
  const { toSlot }: Adapter = (ADAPTERS[name] as Adapter | undefined) ?? {};
  return function StandIn(props) {
    const place = { page: usePage(), site: useSite() };
    const Slot = (useSlots() as unknown as Record<string, ComponentType<Props> | undefined>)[slot];
    const original = use(Originals)[name];
    if (original) return original(props);
    return Slot ? <Slot {...(toSlot?.(props, place) ?? props)} /> : (props.children as ReactNode);
  };
}
