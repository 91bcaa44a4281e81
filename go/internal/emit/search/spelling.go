package search

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

const (
	minSpellingLength = 3
	// An alias is worth correcting to if it is in a heading or on this many pages, as "JavaScript" is.
	minAliasPages = 3
	// spellingsPerFile bounds the average number of words in a file.
	spellingsPerFile = 3000
)

// spellingList holds the tokens that a mistyped word may be corrected to: those of headings, then
// the others, each after a space.
type spellingList [2][]byte

func spellingsOf(table *termTable) (list spellingList) {
	var tiers [len(list)][]string
	for number, u := range table.lists {
		if u.flags == 0 && u.pages < minAliasPages {
			continue
		}
		token, tier := tokenOf(string(table.terms.at(number))), 1
		if u.flags&inHeading != 0 {
			tier = 0
		}
		if first, _ := utf8.DecodeRuneInString(token); unicode.IsLetter(first) && utf8.RuneCountInString(token) >= minSpellingLength {
			tiers[tier] = append(tiers[tier], token)
		}
	}
	for tier, tokens := range tiers {
		slices.Sort(tokens)
		for _, token := range tokens {
			list.add(tier, token)
		}
	}
	return list
}

// spellingFiles lists each word twice, by its first two letters and by its last two. One typo
// cannot spoil both, so the browser finds the word wherever the typo is.
func spellingFiles(shards []shard) []spellingList {
	total := 0
	for _, s := range shards {
		for _, tokens := range s.words {
			total += bytes.Count(tokens, []byte{' '})
		}
	}
	// Doubling keeps the number of files, and so their content, steady as a site grows.
	count := 1
	for count*spellingsPerFile < 2*total {
		count *= 2
	}
	lists := make([]spellingList, count)
	for _, s := range shards {
		for tier, tokens := range s.words {
			for token := range strings.FieldsSeq(string(tokens)) {
				letters := []rune(token)
				head, tail := hashOf(letters[:2])%count, hashOf(letters[len(letters)-2:])%count
				lists[head].add(tier, token)
				if tail != head {
					lists[tail].add(tier, token)
				}
			}
		}
	}
	return lists
}

func (l *spellingList) add(tier int, token string) { l[tier] = append(append(l[tier], ' '), token...) }

func (l spellingList) key() output.Key { return output.KeyOf(l[0], l[1]) }

func (l spellingList) encode() ([]byte, error) {
	return json.Marshal([]string{string(l[0]), string(l[1])})
}
