// OpenAPI's styles of serialization. The compiler's package request has the same rules, for the samples.
import type { APIField } from '@octavo/manifest';

type Encode = (text: string) => string;

/** Percent-encodes all but the unreserved characters and those that `kept` matches. */
export function encode(text: string, kept?: RegExp): string {
  return text.replace(/[^\w.~-]/gu, (character) =>
    kept?.test(character)
      ? character
      : Array.from(
          new TextEncoder().encode(character),
          (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`,
        ).join(''),
  );
}

const RESERVED = /[:/?@!$&'()*+,;=]/;
export const IN_URL: RegExp = /[:/?@!$&'()*+,;=%[\]]/;
export const PRINTABLE: RegExp = /[ -~]/;

/** Matches a string, or a number with more digits than a double holds. */
const LONG_NUMBER = /"(?:[^"\\]|\\.)*"|-?[\d.]{16,}/g;

/** Reads what was typed: JSON for an array or an object, or else for an array its items between commas. */
export function parse({ type, contentType }: APIField, text: string): unknown {
  if (contentType || !type) return text;
  try {
    const value: unknown = JSON.parse(text.replace(LONG_NUMBER, (token) => (token[0] === '"' ? token : `"${token}"`)));
    if (typeof value === 'object' && value) return value;
  } catch {
    // It is not JSON.
  }
  return type === 'array' ? text.split(',').map((item) => item.trim()) : text;
}

export const textOf = (value: unknown): string =>
  typeof value === 'object' ? (value === null ? '' : JSON.stringify(value)) : String(value);

const isObject = (value: unknown): value is object => typeof value === 'object' && !!value && !Array.isArray(value);

/** The encoded items of a value. Those of an object are "key=value" if it is exploded, and else alternate. */
function itemsOf({ explode }: APIField, value: unknown, encoded: Encode): string[] {
  if (!isObject(value)) return (Array.isArray(value) ? value : [value]).map((item) => encoded(textOf(item)));
  const entries = Object.entries(value).map(([key, item]) => [encoded(key), encoded(textOf(item))]);
  return explode ? entries.map((entry) => entry.join('=')) : entries.flat();
}

export function inPath(field: APIField, value: unknown): string {
  const items = itemsOf(field, value, encode);
  const name = encode(field.name);
  if (field.style === 'label') return `.${items.join(field.explode ? '.' : ',')}`;
  if (field.style !== 'matrix') return items.join();
  if (field.explode && isObject(value)) return `;${items.join(';')}`;
  return `;${name}=${items.join(field.explode ? `;${name}=` : ',')}`;
}

export const inHeader = (field: APIField, value: unknown): string =>
  itemsOf(field, value, (text) => encode(text, PRINTABLE)).join();

function deepPairs(name: string, value: unknown, encoded: Encode): string[] {
  if (typeof value !== 'object' || !value) return [`${encode(name)}=${encoded(textOf(value))}`];
  return Object.entries(value).flatMap(([key, item]) => deepPairs(`${name}[${key}]`, item, encoded));
}

/** Each encoded "name=value" of a query or a form. */
export function pairsOf(field: APIField, value: unknown): string[] {
  const encoded: Encode = (text) => encode(text, field.allowReserved ? RESERVED : undefined);
  if (field.style === 'deepObject') return deepPairs(field.name, value, encoded);
  const items = itemsOf(field, value, encoded);
  const name = encode(field.name);
  if (field.explode) return isObject(value) ? items : items.map((item) => `${name}=${item}`);
  const separator = { spaceDelimited: '%20', pipeDelimited: '%7C' }[field.style ?? ''] ?? ',';
  return [`${name}=${items.join(separator)}`];
}
