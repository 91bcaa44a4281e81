import type { HeadTag } from '@octavo/manifest';
import { Children, Fragment, isValidElement, type ReactNode, useLayoutEffect, useState } from 'react';
import { useRuntime } from '../context.ts';
import { summaryTags } from './tags.ts';

export interface HeadProps {
  /** The site's title is added to it. */
  title?: string;
  description?: string;
  keywords?: string[];
  image?: string;
  /** `<title>`, `<meta>`, `<link>`, `<script>` and `<style>` elements, and `<html>` and `<body>` for their attributes. */
  children?: ReactNode;
}

interface TagProps {
  children?: ReactNode;
  dangerouslySetInnerHTML?: { __html: string };
}

const HTML_NAMES: Record<string, string> = { className: 'class', httpEquiv: 'http-equiv' };

function toTags(nodes: ReactNode): HeadTag[] {
  return Children.toArray(nodes).flatMap((node) => {
    if (!isValidElement<TagProps>(node)) return [];
    const { children, dangerouslySetInnerHTML, ...props } = node.props;
    if (node.type === Fragment) return toTags(children);
    if (typeof node.type !== 'string') throw new Error('<Head> takes plain elements such as <meta>, not components.');
    const attributes: Record<string, string> = {};
    for (const [name, value] of Object.entries<unknown>(props)) {
      if (value == null || value === false || typeof value === 'function') continue;
      attributes[HTML_NAMES[name] ?? name.toLowerCase()] = value === true ? '' : String(value);
    }
    return {
      tagName: node.type,
      attributes,
      innerHTML: dangerouslySetInnerHTML?.__html ?? Children.toArray(children).join(''),
    };
  });
}

let mounts = 0;

/** Adds to the document's head while it is rendered. Where two give the same tag, the later or inner one wins. */
export function Head({ children, ...summary }: HeadProps): null {
  const { site, head } = useRuntime();
  const tags = [...summaryTags(site, summary), ...toTags(children)];
  head.collect?.(tags);
  // Effects run from the inside out, so the order is taken while rendering.
  const [order] = useState(() => mounts++);
  const json = JSON.stringify(tags);
  useLayoutEffect(() => head.add?.(JSON.parse(json), order), [head, json, order]);
  return null;
}
