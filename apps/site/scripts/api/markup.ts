// Small pieces of Markdown and HTML.
import { hasPage, slugOf } from './catalog.ts';

export const code = (text: string) => `\`${text}\``;

export const escapeMarkdown = (name: string) => name.replace(/[_~*]/g, '\\$&');

export const escapeHtml = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export const blocks = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join('\n\n');

export const heading = (level: number, text: string, id: string | undefined) =>
  `${'#'.repeat(level)} ${escapeMarkdown(text)} {#${id}}`;

export const packageLink = (name: string) =>
  hasPage(name) ? `[${code(name)}](/docs/api/${slugOf(name)})` : code(name);

/** A whole file. It is plain Markdown, since the packages' comments are not MDX. */
export function page(frontMatter: Record<string, string | number>, ...body: Parameters<typeof blocks>): string {
  const lines = Object.entries(frontMatter).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `${blocks(['---', ...lines, 'mdx: { format: md }', '---'].join('\n'), ...body)}\n`;
}
