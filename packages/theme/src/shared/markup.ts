interface MarkupProps {
  dangerouslySetInnerHTML: { __html: string };
}

/** React rewrites the DOM for each new `__html` object, so a browser gets the same one for the same HTML. */
const known = new Map<string, MarkupProps>();

/** Props that fill an element with the site author's own HTML. */
export function markup(html: string): MarkupProps {
  const props = known.get(html) ?? { dangerouslySetInnerHTML: { __html: html } };
  if (typeof document !== 'undefined') known.set(html, props);
  return props;
}
