package search

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The browser splits a query as this file splits a page: see packages/search/src/local/tokens.ts.
// Both are tested on testdata/tokens.json.

const (
	// maxTokenLength is in characters. A longer word is cut, and a longer alias is dropped.
	maxTokenLength = 48
	// A longer run of symbols is a rule or a drawing.
	maxOperatorLength = 4
)

// An operator or a sign is a run of symbols. It follows white space or one of openers.
const (
	symbols = "!#$%&*+-./:<=>?@^_|~"
	openers = "([{,\"'`“‘"
)

// signs are the runs of symbols that start names such as .NET, $state and --force.
var signs = []string{".", "$", "$$", "@", "#", "%", ":", "::", "_", "__", "-", "--"}

type class uint8

const (
	gap class = iota
	lower
	upper
	digit
	// unspaced is a letter of a script that puts no spaces between its words.
	unspaced
)

// A name is joined at three levels: camelCase and version numbers, then kebab-case and snake_case, then paths.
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

var asciiClasses = func() (table [utf8.RuneSelf]class) {
	for r := range table {
		table[r] = classOf(rune(r))
	}
	return table
}()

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

// tokenizer splits text into words, and aliases: other spellings by which a stretch of words is
// found, such as "frozenlockfile" and "--frozen" for --frozen-lockfile. An operator is an alias too.
// A token is in lower case, keeps its accents, and is valid only during the call.
type tokenizer struct {
	word, alias func(token []byte)

	text    []rune
	classes []class
	// name holds the words of the name being read, run together.
	name []byte
	// sign is what stands before that name, if it is one of signs.
	sign []byte
	// loneWords counts the words that are no part of a longer name, as those of prose are.
	loneWords int
}

func (t *tokenizer) split(text string) {
	for at, end := 0, t.decode(normalize(text)); at < end; {
		switch class := t.classes[at]; {
		case t.text[at] == ' ':
			at++
		case class == gap:
			at = t.readSymbols(at)
		case class == unspaced:
			at = t.readPairs(at)
		default:
			at = t.readName(at)
		}
	}
}

// decode returns the number of characters. Padding follows them, which lets every rule look ahead without checking for the end.
func (t *tokenizer) decode(text string) (count int) {
	const padding = 3
	size := len(text) + padding
	runes, classes := slices.Grow(t.text[:0], size)[:size], slices.Grow(t.classes[:0], size)[:size]
	for _, r := range text {
		if runes[count] = r; r < utf8.RuneSelf {
			classes[count] = asciiClasses[r]
		} else {
			classes[count] = classOf(r)
		}
		count++
	}
	t.text, t.classes = append(runes[:count], ' ', ' ', ' '), append(classes[:count], gap, gap, gap)
	return count
}

// readSymbols gives an operator as an alias, and keeps a sign for the word that follows it.
func (t *tokenizer) readSymbols(start int) (end int) {
	run := t.name[:0]
	for end = start; t.text[end] != ' ' && strings.ContainsRune(symbols, t.text[end]); end++ {
		run = append(run, byte(t.text[end]))
	}
	if len(run) == 0 {
		return start + 1
	}
	opens := start == 0 || unicode.Is(unicode.White_Space, t.text[start-1]) || strings.ContainsRune(openers, t.text[start-1])
	if t.inWord(end) {
		// In a path, a file's name starts after the slash.
		slash := bytes.LastIndexByte(run, '/')
		if sign := run[slash+1:]; (opens || slash >= 0) && slices.Contains(signs, string(sign)) {
			t.sign = append(t.sign, sign...)
		}
	} else if opens && len(run) <= maxOperatorLength {
		t.alias(run)
	}
	return end
}

// readPairs gives each pair of neighbours as a word. The last character starts no pair, so it is
// an alias: then any one character is found as a prefix.
func (t *tokenizer) readPairs(start int) (end int) {
	at := start
	for ; t.classes[at+1] == unspaced; at++ {
		t.name = utf8.AppendRune(utf8.AppendRune(t.name[:0], t.text[at]), t.text[at+1])
		t.word(t.name)
		t.loneWords++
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
	for first := true; ; first = false {
		if at = t.readWord(at); first && t.text[at] == ' ' {
			t.loneWords++
			return at
		}
		// Without its dots, version 1.20 would be 12.0.
		inNumber := t.text[at] == '.' && t.classes[at-1] == digit && t.classes[at+1] == digit
		join := levels
		if t.inWord(at) || inNumber {
			join = camelLevel
		} else if t.inWord(at + 1) {
			join = joinLevel(t.text[at])
		}

		for level := range join {
			if alias := t.name[starts[level]:]; pieces[level] > 0 && utf8.RuneCount(alias) <= maxTokenLength {
				t.alias(withoutVersionPrefix(alias))
			}
		}
		if join == levels {
			if first {
				t.loneWords++
			}
			return at
		}
		if inNumber {
			t.name = append(t.name, '.')
		}
		if !t.inWord(at) {
			at++
		}
		pieces[join]++
		for level := range join {
			starts[level], pieces[level] = len(t.name), 0
		}
	}
}

// withoutVersionPrefix makes v6.2.8 and 6.2.8 the same.
func withoutVersionPrefix(alias []byte) []byte {
	if len(alias) > 1 && alias[0] == 'v' && bytes.HasPrefix(bytes.TrimLeft(alias[1:], "0123456789"), []byte(".")) {
		return alias[1:]
	}
	return alias
}

func (t *tokenizer) readWord(start int) (end int) {
	end = start + 1
	for classes := t.classes; classes[end] == lower || t.inWord(end) && !t.startsHump(end); {
		end++
	}
	if end == start+1 && t.classes[start] != digit {
		end += t.languageSuffix(end)
	}
	from, name := len(t.name), t.name
	for _, r := range t.text[start:min(end, start+maxTokenLength)] {
		if 'a' <= r && r <= 'z' {
			name = append(name, byte(r))
		} else {
			name = utf8.AppendRune(name, unicode.ToLower(r))
		}
	}
	t.name = name
	t.word(name[from:])
	if len(t.sign) > 0 {
		t.sign = append(t.sign, t.name[from:]...)
		t.alias(t.sign)
		t.sign = t.sign[:0]
	}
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
