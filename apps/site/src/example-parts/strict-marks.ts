import { markInputRule, PlainExtension } from 'remirror';
import type { CreateEventHandlers } from 'remirror/extensions';
import { typeLiterally } from './type-literally.ts';

/** For the bold, italic and strike extensions, whose own rules are replaced. */
export const withoutRules = () => ({
  exclude: { inputRules: true, pasteRules: true },
});

const DELIMITERS = { bold: ['**'], italic: ['*', '_'], strike: ['~~', '~'] };

/** Input rules that leave 2*3*4, _site_name and ~5 to ~10 as they are typed. */
export class StrictMarksExtension extends PlainExtension {
  get name() {
    return 'strictMarks' as const;
  }

  override createInputRules() {
    return Object.entries(DELIMITERS).flatMap(([name, delimiters]) => {
      const type = this.store.schema.marks[name];
      if (!type) return [];

      return delimiters.map((delimiter) => {
        const sign = delimiter[0];
        const edge = `[${sign}]{${delimiter.length}}`;
        // It opens at the start of a word, and closes at the end of one.
        const first = delimiter.length > 1 ? `[^${sign}\\s/]` : '[\\p{L}\\d]';
        const words = `${first}(?:[^${sign}]*[^${sign}\\s/(-])?`;
        const regexp = new RegExp(
          `(?<=^|[\\s(["“—])${edge}(${words})${edge}$`,
          'u',
        );
        return markInputRule({ regexp, type });
      });
    });
  }

  override createEventHandlers(): CreateEventHandlers {
    let last = '';

    return {
      textInput: ({ text }) => {
        const isInWord = /^_[\p{L}\d]/u.test(last + text);
        last = text;
        return isInWord && typeLiterally(this.store.view, text);
      },
    };
  }
}
