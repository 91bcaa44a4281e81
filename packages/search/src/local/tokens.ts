// This splits a query as go/internal/emit/search/tokens.go splits a page. Both are tested on one file of cases.

const MAX_TOKEN_LENGTH = 48;

/** A word, or an alias: another spelling of a name, such as "frozenlockfile" or "--frozen" for --frozen-lockfile. */
export interface Token {
  /** In lower case, and without accents. */
  text: string;
  /** The same with its accents, which stemmers need. */
  accented: string;
  /** Where it stands in the text, once that is normalized. */
  start: number;
  end: number;
}

export interface Tokens {
  words: Token[];
  aliases: Token[];
  operators: Token[];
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

const SYMBOLS = /[!#$%&*+\-./:<=>?@^_|~]+/g;
const OPENER = /[\p{White_Space}([{,"'`“‘]/u;
const SIGN = /^(?:[.@#%]|([$:_-])\1?)$/;
const MAX_OPERATOR_LENGTH = 4;

/** What readers leave out when they type: the soft hyphen, Hebrew points, Arabic vowels and tatweel, variation selectors. */
const UNTYPED =
  /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u065f\u0670]|[\ufe00-\ufe0f]|[\u00ad\u0640]/g;
const ACCENTS = /[\u0300-\u036f]/g;
/** Letters that Unicode does not decompose. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** Gives ligatures and full-width letters their plain forms, and drops the marks that make no letter or are not typed. */
export function normalize(text: string): string {
  return text.normalize('NFKD').replace(UNTYPED, '').normalize('NFC').replace(ACCENTS, '');
}

/** Takes the accents off text in lower case. */
export function fold(text: string): string {
  const bare = text.normalize('NFD').replace(ACCENTS, '').normalize('NFC');
  return bare.replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

function tokenAt(written: string, start: number, end: number): Token {
  // In lower case, İ would gain a dot.
  const accented = written.toLowerCase().replace(ACCENTS, '');
  return { text: fold(accented), accented, start, end };
}

/** Each pair of neighbours is a word. The last character starts no pair, so it is an alias. */
function addPairs({ words, aliases }: Tokens, run: string, start: number) {
  const characters = [...run];
  let at = start;
  characters.forEach((character, index) => {
    const next = characters[index + 1] ?? '';
    const text = character + next;
    (next || index === 0 ? words : aliases).push(tokenAt(text, at, at + text.length));
    at += character.length;
  });
}

/** Gives an alias for each level that joins more words than the level below it. */
function joinedNames(words: Token[], text: string): Token[] {
  const aliases = new Map<string, Token>();
  for (const join of JOINS) {
    let name: Token | undefined;
    let joined = false;
    const finish = () => {
      if (!name || !joined || [...name.accented].length > MAX_TOKEN_LENGTH) return;
      // v6.2.8 is 6.2.8.
      aliases.set(`${name.start} ${name.end}`, tokenAt(name.accented.replace(/^v(?=\d*\.)/, ''), name.start, name.end));
    };
    for (const word of words) {
      const between = name && word.start - name.end < 2 ? text.slice(name.end, word.start) : ' ';
      // Without its dots, version 1.20 would be 12.0.
      const inNumber =
        between === '.' &&
        /\p{N}\.$/u.test(text.slice(Math.max(0, word.start - 3), word.start)) &&
        /^\p{N}/u.test(word.text);
      if (name && (inNumber || join.test(between))) {
        name = { ...name, accented: name.accented + (inNumber ? '.' : '') + word.accented, end: word.end };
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

/** Adds each operator, and an alias for each word that starts with a sign, as .NET does. */
function addSymbols(tokens: Tokens, words: Token[], text: string) {
  const starts = new Map(words.map((word) => [word.start, word]));
  for (const { 0: run, index } of text.matchAll(SYMBOLS)) {
    const end = index + run.length;
    const opens = index === 0 || OPENER.test(text.charAt(index - 1));
    const word = starts.get(end);
    // In a path, a file's name starts after the slash.
    const sign = run.slice(run.lastIndexOf('/') + 1);
    if (!word) {
      if (opens && run.length <= MAX_OPERATOR_LENGTH) tokens.operators.push(tokenAt(run, index, end));
    } else if ((opens || sign !== run) && SIGN.test(sign)) {
      tokens.aliases.push(tokenAt(sign + word.accented, end - sign.length, word.end));
    }
  }
}

export function tokenize(source: string): Tokens {
  const text = normalize(source);
  const tokens: Tokens = { words: [], aliases: [], operators: [] };
  const spaced: Token[] = [];
  for (const { 0: piece, 1: unspaced, index } of text.matchAll(PIECE)) {
    if (unspaced) {
      addPairs(tokens, piece, index);
    } else {
      const cut = piece.length > MAX_TOKEN_LENGTH ? [...piece].slice(0, MAX_TOKEN_LENGTH).join('') : piece;
      const word = tokenAt(cut, index, index + piece.length);
      tokens.words.push(word);
      spaced.push(word);
    }
  }
  addSymbols(tokens, spaced, text);
  return { ...tokens, aliases: tokens.aliases.concat(joinedNames(spaced, text)) };
}
