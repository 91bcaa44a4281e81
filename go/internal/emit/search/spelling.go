package search

import (
	"bytes"
	"encoding/json"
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
	var token []byte
	for _, term := range table.order {
		u, tier := &table.lists[term.number], 1
		if u.flags == 0 && u.pages < minAliasPages {
			continue
		}
		if u.flags&inHeading != 0 {
			tier = 0
		}
		token = appendToken(token[:0], table.terms.at(term.number))
		if first, _ := utf8.DecodeRune(token); unicode.IsLetter(first) && utf8.RuneCount(token) >= minSpellingLength {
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
			for token := range bytes.FieldsSeq(tokens) {
				_, last := utf8.DecodeLastRune(token)
				_, beforeLast := utf8.DecodeLastRune(token[:len(token)-last])
				head, tail := hashOf(token, 2)%count, hashOf(token[len(token)-last-beforeLast:], 2)%count
				lists[head].add(tier, token)
				if tail != head {
					lists[tail].add(tier, token)
				}
			}
		}
	}
	return lists
}

func (l *spellingList) add(tier int, token []byte) {
	l[tier] = append(append(withRoom(l[tier], 1+len(token)), ' '), token...)
}

func (l spellingList) key() output.Key { return output.KeyOf(l[0], l[1]) }

func (l spellingList) encode() ([]byte, error) {
	return json.Marshal([]string{string(l[0]), string(l[1])})
}
