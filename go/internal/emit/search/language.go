package search

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/arabic"
	"github.com/blevesearch/snowballstem/danish"
	"github.com/blevesearch/snowballstem/dutch"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/finnish"
	"github.com/blevesearch/snowballstem/french"
	"github.com/blevesearch/snowballstem/german"
	"github.com/blevesearch/snowballstem/hungarian"
	"github.com/blevesearch/snowballstem/irish"
	"github.com/blevesearch/snowballstem/italian"
	"github.com/blevesearch/snowballstem/norwegian"
	"github.com/blevesearch/snowballstem/portuguese"
	"github.com/blevesearch/snowballstem/romanian"
	"github.com/blevesearch/snowballstem/russian"
	"github.com/blevesearch/snowballstem/spanish"
	"github.com/blevesearch/snowballstem/swedish"
	"github.com/blevesearch/snowballstem/tamil"
	"github.com/blevesearch/snowballstem/turkish"
)

// The browser stems as this file does: see packages/search/src/local/stemmers.ts. Both are tested on
// testdata/tokens.json.

// maxStemmedLength is in characters. A longer token is no word of any language.
const maxStemmedLength = 30

// stemmer is a Snowball stemmer.
type stemmer struct {
	// name is the one by which the browser loads it.
	name string
	stem func(*snowballstem.Env) bool
	// letters holds those that it is given beside a to z. Versions of Snowball treat others differently.
	letters string
}

// stemmers is by the first part of a locale's code.
var stemmers = map[string]stemmer{
	"ar": {"arabic", arabic.Stem, lettersBetween('ء', 'ي')},
	"da": {"danish", danish.Stem, "æøå"},
	"de": {"german", german.Stem, "äöüß"},
	"en": {"english", english.Stem, ""},
	"es": {"spanish", spanish.Stem, "áéíóúüñ"},
	"fi": {"finnish", finnish.Stem, "äö"},
	"fr": {"french", french.Stem, "àâçèéêîôùû"},
	"ga": {"irish", irish.Stem, "áéíóú"},
	"hu": {"hungarian", hungarian.Stem, "áéíóöőúüű"},
	"it": {"italian", italian.Stem, "àáèéìíòóùú"},
	"nl": {"dutch", dutch.Stem, "è"},
	"no": {"norwegian", norwegian.Stem, "æøå"},
	"pt": {"portuguese", portuguese.Stem, "áâãçéêíóôõú"},
	"ro": {"romanian", romanian.Stem, "ăâîşţ"},
	"ru": {"russian", russian.Stem, lettersBetween('а', 'я')},
	"sv": {"swedish", swedish.Stem, "äåö"},
	"ta": {"tamil", tamil.Stem, lettersBetween('\u0b82', '\u0bd7')},
	"tr": {"turkish", turkish.Stem, "çğıöşü"},
}

func lettersBetween(first, last rune) (letters string) {
	for r := first; r <= last; r++ {
		if unicode.IsLetter(r) || unicode.IsMark(r) {
			letters += string(r)
		}
	}
	return letters
}

// language tells how words are compared.
type language struct {
	stemmer
	vocabulary
}

// languageOf falls back on the English stemmer, for the English words that technical writing has in
// every language.
func languageOf(locale string) language {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(locale), "_", "-"), "-")
	if code == "nb" || code == "nn" {
		code = "no"
	}
	found, ok := stemmers[code]
	if !ok {
		found = stemmers["en"]
	}
	return language{found, vocabularies[code]}
}

// stemOf takes a token with its accents, which stemmers need, and returns a stem without them. It writes over env.
func (s stemmer) stemOf(token string, env *snowballstem.Env) string {
	isForeign := func(r rune) bool { return (r < 'a' || r > 'z') && !strings.ContainsRune(s.letters, r) }
	word := token
	if !isASCII(token) {
		word = ""
		for _, r := range token {
			if isForeign(r) {
				word += fold(string(r))
			} else {
				word += string(r)
			}
		}
	}
	plain := fold(token)
	if strings.ContainsFunc(word, isForeign) || utf8.RuneCountInString(plain) > maxStemmedLength {
		return plain
	}
	env.SetCurrent(word)
	s.stem(env)
	return cmp.Or(fold(env.Current()), plain)
}
