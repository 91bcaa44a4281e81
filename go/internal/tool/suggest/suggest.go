// Package suggest finds what an author probably meant.
package suggest

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const (
	// neighbours bounds the names compared on each side of a word in sorted order, so that many
	// mistakes in a large site do not take quadratic time.
	neighbours = 100
	// maxLength bounds the cost of one comparison.
	maxLength = 200
)

// Index holds names to choose from. It is safe for concurrent use.
type Index struct {
	sorted []string
	byBase map[string][]string
}

// NewIndex indexes names, which may be plain words or slash-separated paths.
func NewIndex(names []string) *Index {
	index := &Index{sorted: slices.Sorted(slices.Values(names)), byBase: map[string][]string{}}
	for _, name := range index.sorted {
		base := baseOf(name)
		index.byBase[base] = append(index.byBase[base], name)
	}
	return index
}

func baseOf(name string) string { return strings.ToLower(path.Base(name)) }

// Nearest returns the name that word is a slip for, or one that ends the same, or "".
func (x *Index) Nearest(word string) string {
	if len(word) > maxLength {
		return ""
	}
	slips := max(2, len(path.Base(word))/3)
	if name, distance := closest(word, around(x.sorted, word), slips); distance <= slips {
		return name
	}
	name, _ := closest(word, around(x.byBase[baseOf(word)], word), maxLength)
	return name
}

// Hint asks whether the nearest name was meant, or else returns fallback.
func (x *Index) Hint(word, fallback string) string {
	if name := x.Nearest(word); name != "" {
		return fmt.Sprintf("Did you mean %q?", name)
	}
	return fallback
}

// Hint asks whether the nearest of a few names was meant, or else lists them.
func Hint(word string, names []string) string {
	const listed = 30
	switch {
	case len(names) == 0:
		return "There are none to choose from."
	case len(names) > listed:
		names = slices.Sorted(slices.Values(names))
		return NewIndex(names).Hint(word, "Use one of: "+strings.Join(names[:listed], ", ")+", and so on.")
	}
	return NewIndex(names).Hint(word, "Use one of: "+strings.Join(names, ", ")+".")
}

func around(sorted []string, word string) []string {
	at, _ := slices.BinarySearch(sorted, word)
	return sorted[max(0, at-neighbours):min(len(sorted), at+neighbours)]
}

func closest(word string, names []string, limit int) (best string, distance int) {
	word, distance = strings.ToLower(word), limit+1
	for _, name := range names {
		if max(len(name)-len(word), len(word)-len(name)) >= distance {
			continue
		}
		if d := levenshtein.ComputeDistance(word, strings.ToLower(name)); d < distance && d < max(len(word), len(name)) {
			best, distance = name, d
		}
	}
	return best, distance
}

// Within reports whether written is an ASCII word, but for at most so many slips: a letter added, dropped or
// changed, or two letters swapped.
func Within(written, word string, slips int) bool {
	for written != "" && word != "" && written[0] == word[0] {
		written, word = written[1:], word[1:]
	}
	if written == "" || word == "" || slips == 0 {
		return len(written)+len(word) <= slips
	}
	_, size := utf8.DecodeRuneInString(written)
	isSwapped := len(written) > 1 && len(word) > 1 && written[0] == word[1] && written[1] == word[0]
	return Within(written[size:], word, slips-1) || Within(written, word[1:], slips-1) || Within(written[size:], word[1:], slips-1) ||
		isSwapped && Within(written[2:], word[2:], slips-1)
}
