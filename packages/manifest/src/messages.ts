import type { EnglishMessages, Messages } from './generated.ts';

export type MessageId = keyof EnglishMessages;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;

/** `count` also chooses the plural form. */
type Values<Text> = Record<Placeholders<Text>, string | number> & { count?: number };

/**
 * Gives a message of the interface in the reader's language. The call repeats the catalogue's English, which the types
 * check, so that each text is in the chunk that shows it. Without values, the placeholders are left for `interpolate`.
 */
export type Translate = <Id extends MessageId>(
  id: Id,
  english: EnglishMessages[Id],
  values?: Values<EnglishMessages[Id]>,
) => string;

/** A page's script of messages sets this before any module runs. */
const page = globalThis as { octavoMessages?: Messages };

/** The messages of the page that is shown or being rendered. There are none for English as it comes. */
export const pageMessages = (): Messages | undefined => page.octavoMessages;

/** Stands in for a page's script of messages on the server. */
export function setPageMessages(messages: Messages | undefined): void {
  page.octavoMessages = messages;
}

/** Splits a message at its `{placeholders}`, and fills in those that have a value. */
export function interpolate<Value>(message: string, values: Record<string, Value> = {}): (string | Value)[] {
  return message.split(/(\{\w+\})/).map((part, index) => (index % 2 ? (values[part.slice(1, -1)] ?? part) : part));
}

const pluralRules: Record<string, Intl.PluralRules> = {};

/** Picks from forms that `|` divides. The last serves for "other", and for any that is left out. */
export function pluralForm(message: string, count: number, locale: string): string {
  // For a language that it does not know, `Intl` would otherwise take the machine's.
  pluralRules[locale] ??= new Intl.PluralRules([locale, 'en']);
  const rules = pluralRules[locale];
  const used: string[] = rules.resolvedOptions().pluralCategories;
  const categories = ['zero', 'one', 'two', 'few', 'many'].filter((name) => used.includes(name));
  const forms = message.split('|');
  return forms[categories.indexOf(rules.select(count))] ?? (forms.pop() as string);
}

/** Translates with these messages, or else with the page's. */
export const translator =
  (given?: Messages): Translate =>
  (id, english, values) => {
    const messages = given ?? page.octavoMessages;
    const own = messages?.texts[id];
    const text = own ?? english;
    const count = english.includes('|') ? values?.count : undefined;
    const form = count === undefined ? text : pluralForm(text, count, (own && messages?.locale) || 'en');
    return interpolate<unknown>(form, values).join('');
  };

export const translate: Translate = /* @__PURE__ */ translator();
