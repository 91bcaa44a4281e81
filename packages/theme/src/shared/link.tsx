import { encodeHref } from '@octavo/manifest';
import {
  type ComponentProps,
  type ComponentType,
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
} from 'react';

export type LinkProps = ComponentProps<'a'> & { href: string };

export interface LabelledLink {
  label: string;
  href: string;
}

export interface LinkProviderProps {
  /** Renders each link within the site: a router's link, for instance. */
  component: ComponentType<LinkProps>;
  children?: ReactNode;
}

const LinkContext = createContext<ComponentType<LinkProps> | 'a'>('a');

/** Supplies the link component of every theme component below it. Without one, links are plain anchors. */
export function LinkProvider({ component, children }: LinkProviderProps): ReactElement {
  return <LinkContext value={component}>{children}</LinkContext>;
}

export const usePlainLinks = (): boolean => useContext(LinkContext) === 'a';

export const isExternal = (href: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(href);

export function Link(props: LinkProps): ReactElement {
  const Component = useContext(LinkContext);
  if (!isExternal(props.href)) return <Component {...props} href={encodeHref(props.href)} />;
  return /^(https?:|\/\/)/i.test(props.href) ? (
    <a target="_blank" rel="noopener noreferrer" {...props} />
  ) : (
    <a {...props} />
  );
}
