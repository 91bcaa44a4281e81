import { type KeyBindingProps, plainInputRule } from 'remirror';
import { EmojiExtension } from 'remirror/extensions';

// Only a whole word counts, and no emoticon that reads as prose, such as D:
const EMOTICON = /(?<=^|\s)(?:[:;]-?[)(]|:-?[DP])/;

/** The original finds faces in "10:30", "(step 8)" and "drive D: is full". */
export class StrictEmojiExtension extends EmojiExtension {
  private emojiFor(code = '') {
    return this.moji.find(code)?.emoji;
  }

  override createInputRules() {
    return [
      plainInputRule({
        regexp: new RegExp(`(${EMOTICON.source}) $`),
        transformMatch: ([, code]) => this.emojiFor(code)?.concat(' '),
      }),
      plainInputRule({
        regexp: /(?<=^|\s):[a-z]\w+:$/,
        transformMatch: ([code]) => this.emojiFor(code),
      }),
    ];
  }

  override handleEnterKey({ tr, next }: KeyBindingProps) {
    const { $from, from, empty } = tr.selection;
    const before = $from.parent.textBetween(
      0,
      $from.parentOffset,
      '',
      '\ufffc',
    );
    const code = new RegExp(`${EMOTICON.source}$`).exec(before)?.[0];
    const emoji = empty && code && this.emojiFor(code);
    if (code && emoji) tr.insertText(emoji, from - code.length, from);
    return next();
  }

  override createSuggesters() {
    // A menu needs a colon that starts a word, and then two letters.
    return {
      ...super.createSuggesters(),
      invalidPrefixCharacters: /[^\s\0]/,
      supportedCharacters: /[a-zA-Z_]/,
      matchOffset: 2,
    };
  }
}
