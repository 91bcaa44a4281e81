const FENCE = /^[ \t>]*(?:[-*+][ \t]+|\d+[.)][ \t]+)?(`{3,}(?!.*`)|~{3,})(.*)/;

/** Blanks out the code blocks of Markdown, and keeps its lines. What an `mdx-code-block` holds is no sample. */
export function withoutSamples(markdown: string): string {
  let open: string | undefined;
  let openMdx: string | undefined;
  const lines = markdown.split('\n').map((line) => {
    const [, fence, rest = ''] = FENCE.exec(line) ?? [];
    if (!fence) return open ? '' : line;
    const closes = (opener: string | undefined) => opener && fence.startsWith(opener) && !rest.trim();
    if (closes(openMdx)) [open, openMdx] = [undefined, undefined];
    else if (closes(open)) open = undefined;
    else if (!open && rest.trim() === 'mdx-code-block') openMdx = fence;
    else open ??= fence;
    return '';
  });
  return lines.join('\n');
}
