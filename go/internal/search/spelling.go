package search

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/octavo-docs/octavo/go/internal/output"
)

const (
	minSpellingLength = 3
	// An alias is worth correcting to if it is in a heading or on this many pages, as "JavaScript" is.
	minAliasPages = 3
	// spellingsPerFile bounds the average number of words in a file.
	spellingsPerFile = 3000
)

// spelling is a token that a mistyped word may be corrected to.
type spelling struct {
	token     string
	inHeading bool
}

func spellingsOf(s *shard) []spelling {
	type use struct {
		flags uint8
		pages int
	}
	uses := map[string]*use{}
	for _, e := range s.entries() {
		u := uses[string(e.term)]
		if u == nil {
			u = &use{}
			uses[string(e.term)] = u
		}
		u.flags |= e.flags
		u.pages++
	}
	var words []spelling
	for term, u := range uses {
		if u.flags == 0 && u.pages < minAliasPages {
			continue
		}
		token := tokenOf(term)
		if first, _ := utf8.DecodeRuneInString(token); classOf(first) != digit && utf8.RuneCountInString(token) >= minSpellingLength {
			words = append(words, spelling{token, u.flags&inHeading != 0})
		}
	}
	slices.SortFunc(words, func(a, b spelling) int { return strings.Compare(a.token, b.token) })
	return words
}

// spellingList is the content of a file: the words of headings, then the others, each after a space.
type spellingList [2][]byte

// dealSpellings files each word twice, by its first two letters and by its last two. One typo
// cannot spoil both, so the browser finds the word wherever the typo is.
func dealSpellings(shards []*shard) []spellingList {
	total := 0
	for _, s := range shards {
		total += len(s.words)
	}
	// Doubling keeps the number of files, and so their content, steady as a site grows.
	count := 1
	for count*spellingsPerFile < 2*total {
		count *= 2
	}
	lists := make([]spellingList, count)
	for _, s := range shards {
		for _, word := range s.words {
			letters := []rune(word.token)
			head, tail := hashOf(letters[:2])%count, hashOf(letters[len(letters)-2:])%count
			lists[head].add(word)
			if tail != head {
				lists[tail].add(word)
			}
		}
	}
	return lists
}

func (l *spellingList) add(word spelling) {
	tier := 1
	if word.inHeading {
		tier = 0
	}
	l[tier] = append(append(l[tier], ' '), word.token...)
}

// key takes the file's number, so that two files with the same words have different names.
func (l spellingList) key(number int) output.Key {
	return output.KeyOf([]byte(strconv.Itoa(number)), l[0], l[1])
}

func (l spellingList) encode() ([]byte, error) {
	return json.Marshal([]string{string(l[0]), string(l[1])})
}
