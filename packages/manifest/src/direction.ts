import { MAY_HAVE_LOCALES } from './site.ts';

/**
 * Gives "ltr" for a text with no right-to-left letter, such as an untranslated title, whose punctuation would otherwise
 * change ends on a right-to-left page. `dir="auto"` would also turn each Arabic sentence that starts with a Latin name.
 */
export const directionOf = (text: string): 'ltr' | undefined =>
  MAY_HAVE_LOCALES && !/[\u0590-\u08ff]/.test(text) ? 'ltr' : undefined;
