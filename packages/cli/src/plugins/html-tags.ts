import type { HeadTag } from '@octavo/manifest';
import { parseFragment, serialize } from 'parse5';
import { isObject } from './instance.ts';

const NAME = /^[^\s"'<>/=]+$/;

function parseTags(html: string): HeadTag[] {
  return parseFragment(html).childNodes.flatMap((node) => {
    if ('value' in node && node.value.trim()) throw new Error(`"${node.value.trim()}" must stand in an element`);
    if (!('tagName' in node)) return [];
    const attributes = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]));
    return { tagName: node.tagName, attributes, innerHTML: serialize(node) };
  });
}

/** Reads what `injectHtmlTags` gives for one place: HTML, an object that describes an element, or a list of those. */
export function readTags(given: unknown): HeadTag[] {
  if (!given) return [];
  if (Array.isArray(given)) return given.flatMap(readTags);
  if (typeof given === 'string') return parseTags(given);
  if (!isObject(given) || typeof given.tagName !== 'string' || !NAME.test(given.tagName)) {
    throw new Error(`a tag must be HTML or have a tagName, but is ${JSON.stringify(given)}`);
  }
  const attributes: Record<string, string> = {};
  for (const [name, value] of Object.entries(given.attributes ?? {})) {
    if (!NAME.test(name)) throw new Error(`"${name}" cannot be the name of an attribute`);
    if (value !== undefined && value !== null && value !== false)
      attributes[name] = value === true ? '' : String(value);
  }
  return [{ tagName: given.tagName, attributes, innerHTML: String(given.innerHTML ?? '') }];
}
