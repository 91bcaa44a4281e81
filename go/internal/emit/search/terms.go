package search

import (
	"encoding/binary"
	"math"
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

// stemOf returns the English stem of a token of plain letters, and any other token as it is.
func stemOf(token string) string {
	if strings.ContainsFunc(token, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return token
	}
	env := snowballstem.NewEnv(token)
	english.Stem(env)
	return env.Current()
}

// termOf spells a token as the index does: its stem and, if the token differs, a space, the number
// of letters to cut from the stem, and those to add. "copies" is "copi 0es", and "copy" is "copi 1y".
// So all forms of a word sort together, and one shard holds them.
func termOf(token string) string {
	stem := stemOf(token)
	if stem == token {
		return token
	}
	shared := sharedPrefix(stem, token)
	return stem + " " + string(rune('0'+len(stem)-shared)) + token[shared:]
}

// tokenOf undoes termOf.
func tokenOf(term string) string {
	stem, change, changed := strings.Cut(term, " ")
	if !changed {
		return term
	}
	return stem[:len(stem)-int(change[0]-'0')] + change[1:]
}

// sortable is a string with its first bytes as a number, which settles most comparisons.
type sortable struct {
	head uint64
	text string
}

func sortableOf(text string) sortable { return sortable{headOf([]byte(text)), text} }

// atMost reports whether s sorts no later than text, whose head is given.
func (s *sortable) atMost(head uint64, text []byte) bool {
	return s.head < head || s.head == head && s.text <= string(text)
}

func headOf(text []byte) uint64 {
	if cap(text) < 8 {
		text = append(make([]byte, 0, 8), text...)
	}
	return binary.BigEndian.Uint64(text[:8]) &^ (math.MaxUint64 >> (8 * len(text)))
}

// sharedPrefix counts the bytes that both strings start with.
func sharedPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// hashOf is a small hash that the browser can repeat.
func hashOf(letters []rune) int {
	hash := 0
	for _, r := range letters {
		hash = (hash*31 + int(r)) % 65521
	}
	return hash
}

// fingerprintOf stands for a word in the postings of the word before it. It takes only the first
// letters, so that it holds for other forms of the word, and while the word is being typed.
func fingerprintOf(token string) uint8 {
	letters := []rune(token)
	return uint8(hashOf(letters[:min(3, len(letters))]) % fingerprints)
}
