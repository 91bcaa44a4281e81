// Package slug turns text into the anchors and path segments that Docusaurus would give it.
package slug

import (
	"strconv"
	"strings"
	"unicode"
)

// Of lowercases text, turns each space into a hyphen, and keeps only letters, marks, digits,
// underscores and hyphens. It neither trims nor collapses: "A & B" gives "a--b".
func Of(text string) string {
	var slug strings.Builder
	slug.Grow(len(text))
	var previous rune
	for i, r := range text {
		switch {
		case r == ' ' || r == '-':
			slug.WriteByte('-')
		// JavaScript lowercases these two in ways that unicode.ToLower cannot.
		case r == 'İ':
			slug.WriteString("i\u0307")
		case r == 'Σ' && unicode.IsLetter(previous) && !startsWithLetter(text[i+len("Σ"):]):
			slug.WriteRune('ς')
		case unicode.IsLetter(r) || unicode.In(r, unicode.Nd, unicode.M, unicode.Nl, unicode.Pc, unicode.Other_Alphabetic):
			slug.WriteRune(unicode.ToLower(r))
		}
		previous = r
	}
	return slug.String()
}

func startsWithLetter(text string) bool {
	for _, r := range text {
		return unicode.IsLetter(r)
	}
	return false
}

// Slugger gives slugs that differ from all that it gave before.
type Slugger struct {
	repeats map[string]int
}

// New returns a Slugger that has given no slug yet.
func New() *Slugger {
	return &Slugger{repeats: map[string]int{}}
}

// Slug is Of, with a count added to repeats: "a", "a" and "a-1" give "a", "a-1" and "a-1-1".
func (s *Slugger) Slug(text string) string {
	return s.Unique(Of(text))
}

// Unique is Slug for text that is a slug already.
func (s *Slugger) Unique(base string) string {
	slug := base
	for {
		if _, taken := s.repeats[slug]; !taken {
			s.repeats[slug] = 0
			return slug
		}
		s.repeats[base]++
		slug = base + "-" + strconv.Itoa(s.repeats[base])
	}
}
