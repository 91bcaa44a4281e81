import { type ComponentProps, type ElementType, type Ref, type RefObject, useImperativeHandle, useRef } from 'react';

/** The ref and attributes of a component's outermost element. The component supplies the content. */
export type RootProps<Tag extends ElementType, Own extends string = never> = Omit<
  ComponentProps<Tag>,
  'children' | Own
>;

/** A component's own ref to its outermost element, which the caller's ref gets too. */
export function useSharedRef<Root>(ref: Ref<Root> | undefined): RefObject<Root | null> {
  const own = useRef<Root>(null);
  useImperativeHandle<Root | null, Root | null>(ref, () => own.current, []);
  return own;
}

/** For a component whose outermost element depends on what it shows. */
export type AnyRootProps = RootProps<'section'>;

/** A ref to any `HTMLElement` can hold each kind of them, which React's types do not allow for. */
export const asRoot = <Tag extends ElementType>(props: AnyRootProps): RootProps<Tag> => props as RootProps<Tag>;
