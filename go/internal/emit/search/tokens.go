package search

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The browser splits a query as this file splits a page: see packages/search/src/local/tokens.ts.
// Both are tested on testdata/tokens.json.

// maxTokenLength is in characters. A longer word is cut, and a longer alias is dropped.
const maxTokenLength = 48

type class uint8

const (
	gap class = iota
	lower
	upper
	digit
	// unspaced is a letter of a script that puts no spaces between its words.
	unspaced
)

// A name is joined at three levels: camelCase, then kebab-case and snake_case, then paths.
const (
	camelLevel = iota
	nameLevel
	pathLevel
	levels
)

var unspacedScripts = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul,
	unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar,
}

func classOf(r rune) class {
	switch {
	case 'a' <= r && r <= 'z':
		return lower
	case 'A' <= r && r <= 'Z':
		return upper
	case '0' <= r && r <= '9':
		return digit
	case r < utf8.RuneSelf:
		return gap
	case unicode.IsNumber(r):
		return digit
	case !unicode.IsLetter(r) && !unicode.IsMark(r):
		return gap
	case r == 'ー' || unicode.In(r, unspacedScripts...):
		return unspaced
	case unicode.IsUpper(r):
		return upper
	}
	return lower
}

// joinLevel tells which names the character between two words keeps whole. It is levels for none.
func joinLevel(r rune) int {
	switch r {
	case '-', '_', '\'', '’':
		return nameLevel
	case '.', '/', ':':
		return pathLevel
	}
	return levels
}

// plainLetters spells the letters that Unicode does not decompose.
var plainLetters = map[rune]string{'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", 'ı': "i", 'ς': "σ"}

func appendFolded(token []byte, r rune) []byte {
	r = unicode.ToLower(r)
	if r >= utf8.RuneSelf {
		if plain, ok := plainLetters[r]; ok {
			return append(token, plain...)
		}
	}
	return utf8.AppendRune(token, r)
}

// withoutAccents also drops soft hyphens and variation selectors, and gives ligatures and
// full-width letters their plain forms.
func withoutAccents(text string) string {
	if strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) < 0 {
		return text
	}
	// Package norm may skip the letter after a stray byte.
	text = strings.ToValidUTF8(text, " ")
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if 0x300 <= r && r <= 0x36f || 0xfe00 <= r && r <= 0xfe0f || r == 0xad {
			return -1
		}
		return r
	}, norm.NFKD.String(text)))
}

// tokenizer splits text into words, and aliases: other spellings by which a stretch of words is
// found, such as "frozenlockfile" for --frozen-lockfile. A token is valid only during the call.
type tokenizer struct {
	word, alias func(token []byte)

	text    []rune
	classes []class
	// name holds the words of the name being read, run together.
	name []byte
}

func (t *tokenizer) split(text string) {
	t.text, t.classes = t.text[:0], t.classes[:0]
	for _, r := range withoutAccents(text) {
		t.text, t.classes = append(t.text, r), append(t.classes, classOf(r))
	}
	// Padding lets every rule look ahead without checking for the end.
	end := len(t.text)
	t.text, t.classes = append(t.text, ' ', ' ', ' '), append(t.classes, gap, gap, gap)

	for at := 0; at < end; {
		switch t.classes[at] {
		case gap:
			at++
		case unspaced:
			at = t.readPairs(at)
		default:
			at = t.readName(at)
		}
	}
}

// readPairs gives each pair of neighbours as a word. The last character starts no pair, so it is
// an alias: then any one character is found as a prefix.
func (t *tokenizer) readPairs(start int) (end int) {
	at := start
	for ; t.classes[at+1] == unspaced; at++ {
		t.name = utf8.AppendRune(utf8.AppendRune(t.name[:0], t.text[at]), t.text[at+1])
		t.word(t.name)
	}
	t.name = utf8.AppendRune(t.name[:0], t.text[at])
	if at == start {
		t.word(t.name)
	} else {
		t.alias(t.name)
	}
	return at + 1
}

// readName reads words for as long as they are joined, and gives an alias for each level that
// joins more than the level below it.
func (t *tokenizer) readName(at int) (end int) {
	var starts, pieces [levels]int
	t.name = t.name[:0]
	for {
		at = t.readWord(at)
		join := levels
		if t.inWord(at) {
			join = camelLevel
		} else if t.inWord(at + 1) {
			join = joinLevel(t.text[at])
		}

		for level := range join {
			if alias := t.name[starts[level]:]; pieces[level] > 0 && utf8.RuneCount(alias) <= maxTokenLength {
				t.alias(alias)
			}
		}
		if join == levels {
			return at
		}
		if join != camelLevel {
			// Without its dots, version 1.20 would be 12.0.
			if t.text[at] == '.' && t.classes[at-1] == digit && t.classes[at+1] == digit {
				t.name = append(t.name, '.')
			}
			at++
		}
		pieces[join]++
		for level := range join {
			starts[level], pieces[level] = len(t.name), 0
		}
	}
}

func (t *tokenizer) readWord(start int) (end int) {
	end = start + 1
	for t.inWord(end) && !t.startsHump(end) {
		end++
	}
	if end == start+1 && t.classes[start] != digit {
		end += t.languageSuffix(end)
	}
	from := len(t.name)
	for _, r := range t.text[start:min(end, start+maxTokenLength)] {
		t.name = appendFolded(t.name, r)
	}
	t.word(t.name[from:])
	return end
}

func (t *tokenizer) inWord(at int) bool { return t.classes[at] != gap && t.classes[at] != unspaced }

// startsHump finds the second word of useState and of HTMLParser, and none in URLs.
func (t *tokenizer) startsHump(at int) bool {
	return t.classes[at] == upper && (t.classes[at-1] != upper || t.classes[at+1] == lower && t.classes[at+2] == lower)
}

// languageSuffix measures what tells C++ and C# from C.
func (t *tokenizer) languageSuffix(at int) int {
	switch {
	case t.text[at] == '+' && t.text[at+1] == '+' && !t.inWord(at+2):
		return 2
	case t.text[at] == '#' && !t.inWord(at+1):
		return 1
	}
	return 0
}
