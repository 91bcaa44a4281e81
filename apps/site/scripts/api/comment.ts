import type { Comment, CommentDisplayPart, DeclarationReflection } from 'typedoc';

const TAG_LABELS: Record<string, string> = {
  '@deprecated': '**Deprecated.** ',
  '@remarks': '',
  '@example': '**Example**\n\n',
  '@default': '**Default:** ',
  '@defaultValue': '**Default:** ',
  '@returns': '**Returns:** ',
  '@throws': '**Throws:** ',
  '@see': '**See:** ',
};

// `[[name]]` is the older form of `{@link name}`. The packages use both, and prose.ts links either.
function partToMarkdown({ kind, text }: CommentDisplayPart): string {
  if (kind !== 'inline-tag') return text;
  return /^https?:\S+$/.test(text) ? `<${text}>` : `[[${text}]]`;
}

const partsToMarkdown = (parts: CommentDisplayPart[]) => parts.map(partToMarkdown).join('');

function paragraphsOf(comment: Comment | undefined): string[] {
  if (!comment) return [];
  const tags = comment.blockTags.flatMap(({ tag, content }) => {
    const label = TAG_LABELS[tag];
    const text = partsToMarkdown(content);
    // TypeDoc fences a default value, however short.
    return label === undefined
      ? []
      : label + text.replace(/^```\w*\n([^`\n]*)\n```$/, '`$1`').replace(/^```/, '\n\n```');
  });
  return [partsToMarkdown(comment.summary), ...tags];
}

/** Joins the comments of a symbol, its overloads and their parameters into one piece of Markdown. */
export function commentOf(reflection: DeclarationReflection): string {
  const paragraphs = paragraphsOf(reflection.comment);
  for (const { comment, parameters = [] } of reflection.getAllSignatures()) {
    const described = parameters.flatMap(({ name, comment }) =>
      comment?.summary.length ? `- \`${name}\`: ${partsToMarkdown(comment.summary).replace(/\n(?=.)/g, '\n  ')}` : [],
    );
    paragraphs.push(...paragraphsOf(comment), described.join('\n'));
  }
  return [...new Set(paragraphs)].filter(Boolean).join('\n\n');
}
