import { usePage, useSite } from '@octavo/layout';
import { type ComponentType, type Context, createContext, type ReactElement, type ReactNode, use } from 'react';
import type { Adapter, Props } from './adapters.ts';
import type { SlotWrapper } from './names.ts';
import { Originals } from './originals.ts';

export type Part = ComponentType<Props>;

export const Through: Part = ({ children }) => children as ReactNode;

interface WrappedProps {
  name: SlotWrapper | 'CodeBlock';
  original: (props: Props) => ReactNode;
  /** The site's wrapper. */
  children: ReactNode;
}

/** Tells a wrapper what its original is. */
export function Wrapped({ name, original, children }: WrappedProps): ReactElement {
  const outer = use(Originals);
  const render = (props: Props) => <Originals value={outer}>{original(props)}</Originals>;
  return <Originals value={{ ...outer, [name]: render }}>{children}</Originals>;
}

/** The text of an article, as the wrappers around it have passed it on. */
export const TextContext: Context<{ text: ReactNode } | undefined> = /* @__PURE__ */ createContext<
  { text: ReactNode } | undefined
>(undefined);

/** Makes a slot that renders a site's wrapper around `Base`. `Text` renders the body of an article. */
export function wrap(name: SlotWrapper, Wrapper: Part, Base: Part, adapter: Adapter, Text: Part): Part {
  const { applies, toWrapper, toSlot, holdsBody } = adapter;
  return function Slot(props) {
    const place = { page: usePage(), site: useSite() };
    const passedOn = use(TextContext);
    if (applies && !applies(place, props)) return <Base {...props} />;

    function original(given: Props) {
      const base = <Base {...props} {...toSlot?.(given, place, props)} />;
      return holdsBody ? <TextContext value={{ text: given.children as ReactNode }}>{base}</TextContext> : base;
    }
    const { body } = Object(props.post ?? (props.body ? props : place.page));
    const children = holdsBody && { children: passedOn ? passedOn.text : <Text body={body} /> };
    return (
      <Wrapped name={name} original={original}>
        <Wrapper {...toWrapper?.(props, place)} {...children} />
      </Wrapped>
    );
  };
}
