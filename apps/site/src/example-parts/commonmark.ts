import { fromDom } from 'hast-util-from-dom';
import { toMdast } from 'hast-util-to-mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { micromark } from 'micromark';

/** The bundled writer gives s_tart_er, and leaves a typed <b> as HTML. */
export function htmlToMarkdown(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const code of body.querySelectorAll<HTMLElement>('pre > code')) {
    const language = code.dataset.codeBlockLanguage;
    if (language !== 'plain') code.className = `language-${language}`;
  }

  return toMarkdown(toMdast(fromDom(body)), {
    bullet: '-',
    rule: '-',
    // No blank line between the items of a list.
    join: [(_left, _right, parent) => (parent.type === 'list' ? 0 : null)],
  });
}

/** Without this replacement, a code block gains a line each time it is read. */
export function markdownToHtml(markdown: string): string {
  return micromark(markdown).replaceAll('\n</code></pre>', '</code></pre>');
}
