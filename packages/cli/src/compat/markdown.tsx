import { Body, useSite } from '@octavo/layout';
import { type Node, ownLocale } from '@octavo/manifest';
import { Prose } from '@octavo/theme';
import type { ComponentType } from 'react';

/** What the compiler makes of a Markdown file that code imports. */
interface Content {
  modules: Record<string, object>;
  /** Gives the file its props, if it reads them. */
  Props?: ComponentType<object>;
  /** By the code of the locale. */
  bodies: Record<string, Node[]>;
}

/** The text takes the colour and type of the place where the page shows it. */
const INHERITED = { color: 'inherit', font: 'inherit' };

export function markdownComponent({ modules, Props, bodies }: Content): ComponentType<object> {
  return function MDXContent(props) {
    const body = <Body nodes={bodies[ownLocale(useSite()).code] ?? []} modules={modules} />;
    return <Prose style={INHERITED}>{Props ? <Props {...props}>{body}</Props> : body}</Prose>;
  };
}
