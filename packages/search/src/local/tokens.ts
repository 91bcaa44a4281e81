// This splits a query as go/internal/emit/search/tokens.go splits a page. Both are tested on one file of cases.

const MAX_TOKEN_LENGTH = 48;

/** A word, or an alias: another spelling of several words, such as "frozenlockfile" for --frozen-lockfile. */
export interface Token {
  text: string;
  /** Where it stands in the text, once that is without accents. */
  start: number;
  end: number;
}

export interface Tokens {
  words: Token[];
  aliases: Token[];
}

const UNSPACED = String.raw`[ー\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]`;
const LETTER = String.raw`[\p{L}\p{M}]`;
const LOWER = String.raw`(?:(?!${UNSPACED}|\p{Lu})${LETTER})`;
const IN_WORD = String.raw`(?:\p{N}|(?!${UNSPACED})${LETTER})`;
/** The start of the second word in useState and HTMLParser, but not in URLs. */
const HUMP = String.raw`(?:(?<!\p{Lu})\p{Lu}|\p{Lu}${LOWER}{2})`;
/** C++ and C# are not C. */
const LANGUAGE = String.raw`(?!\p{N})${IN_WORD}(?:\+\+|#)(?!${IN_WORD})`;
const PIECE = new RegExp(`((?:(?=${LETTER})${UNSPACED})+)|${LANGUAGE}|${IN_WORD}(?:(?!${HUMP})${IN_WORD})*`, 'gu');

/** What may stand between the words of a name, at each level: camelCase, kebab-case and snake_case, paths. */
const JOINS = [/^$/, /^[-_'’]?$/, /^[-_'’./:]?$/];

/** Letters that Unicode does not decompose. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** Also drops soft hyphens and variation selectors, and gives ligatures and full-width letters their plain forms. */
export function withoutAccents(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[\ufe00-\ufe0f]|\u00ad/g, '')
    .normalize('NFC');
}

function fold(word: string) {
  const cut = word.length > MAX_TOKEN_LENGTH ? [...word].slice(0, MAX_TOKEN_LENGTH).join('') : word;
  return cut.toLowerCase().replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Each pair of neighbours is a word. The last character starts no pair, so it is an alias. */
function addPairs({ words, aliases }: Tokens, run: string, start: number) {
  const characters = [...run];
  let at = start;
  characters.forEach((character, index) => {
    const next = characters[index + 1] ?? '';
    const text = character + next;
    (next || index === 0 ? words : aliases).push({ text, start: at, end: at + text.length });
    at += character.length;
  });
}

/** Gives an alias for each level that joins more words than the level below it. */
function aliasesOf(words: Token[], text: string): Token[] {
  const aliases = new Map<string, Token>();
  for (const join of JOINS) {
    let name: Token | undefined;
    let joined = false;
    const finish = () => {
      if (name && joined && [...name.text].length <= MAX_TOKEN_LENGTH) aliases.set(`${name.start} ${name.end}`, name);
    };
    for (const word of words) {
      const between = name && word.start - name.end < 2 ? text.slice(name.end, word.start) : ' ';
      if (name && join.test(between)) {
        // Without its dots, version 1.20 would be 12.0.
        const dot =
          between === '.' &&
          /\p{N}$/u.test(text.slice(Math.max(0, name.end - 2), name.end)) &&
          /^\p{N}/u.test(word.text);
        name = { text: name.text + (dot ? '.' : '') + word.text, start: name.start, end: word.end };
        joined = true;
      } else {
        finish();
        name = word;
        joined = false;
      }
    }
    finish();
  }
  return [...aliases.values()];
}

export function tokenize(source: string): Tokens {
  const text = withoutAccents(source);
  const tokens: Tokens = { words: [], aliases: [] };
  const spaced: Token[] = [];
  for (const { 0: piece, 1: unspaced, index } of text.matchAll(PIECE)) {
    if (unspaced) {
      addPairs(tokens, piece, index);
    } else {
      const word = { text: fold(piece), start: index, end: index + piece.length };
      tokens.words.push(word);
      spaced.push(word);
    }
  }
  return { words: tokens.words, aliases: tokens.aliases.concat(aliasesOf(spaced, text)) };
}
