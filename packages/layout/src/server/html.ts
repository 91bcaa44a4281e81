import type { HeadTag } from '@octavo/manifest';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const VOID_TAGS = new Set(['base', 'link', 'meta']);

export function escapeHtml(text: string): string {
  return /[&<>"]/.test(text) ? text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character) : text;
}

/** JSON that nothing in it can end or derail the `<script>` around. */
export function inlineJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

export function attributesHtml(attributes: Record<string, string | undefined> = {}): string {
  let html = '';
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== undefined) html += value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`;
  }
  return html;
}

/** The content of a script, which is most often JSON-LD, means the same with these escapes and cannot end early. */
export function scriptContent(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, '\\u003c');
}

export function tagHtml({ tagName, attributes, innerHTML = '' }: HeadTag, marker = ''): string {
  const opening = `<${tagName}${attributesHtml(attributes)}${marker}>`;
  if (VOID_TAGS.has(tagName)) return opening;
  const content =
    tagName === 'title' ? escapeHtml(innerHTML) : tagName === 'script' ? scriptContent(innerHTML) : innerHTML;
  return `${opening}${content}</${tagName}>`;
}
