package search

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"
)

// BM25's parameters. Sections are measured against a fixed length, not the site's average, so that
// a page's postings depend on that page alone.
const (
	saturation    = 1.2
	lengthEffect  = 0.6
	typicalLength = 100
	maxImpact     = 15
)

const (
	// A term with more followers than this would seem to start any phrase, so it keeps none.
	maxFollowers = 24
	// maxVocabulary bounds the terms that a counter remembers from page to page.
	maxVocabulary = 1 << 16
)

// tokenStats is what a counter knows of a token.
type tokenStats struct {
	token       string
	term        sortKey
	fingerprint uint8
	// letters is the length of the token without its accents.
	letters int
	// unaccented is set for a token with accents. The token is counted as that one too, and only
	// as that one if its accents make no difference to its stem.
	unaccented *tokenStats
	// keep is clear while the token has only been an alias.
	keep bool

	// These are for the current section.
	seen, inHeading bool
	frequency       float32
	followers       uint64

	// These are for the current page.
	flags         uint8
	inLead        bool
	pageFrequency float32
	postings      []byte
	labelUse
}

// counter counts the tokens of one page at a time.
type counter struct {
	language   language
	tokenizer  tokenizer
	vocabulary map[string]*tokenStats
	// words counts all that have been read.
	words int

	inPage, inSection []*tokenStats
	section           int
	// length counts the section's words, and headingLength the letters of its heading.
	length        float32
	headingLength int
	// weight is that of the text being read, or 0 for a heading.
	weight   float32
	inLead   bool
	previous *tokenStats

	entries, scratch []byte
}

func newCounter(l language) *counter {
	c := &counter{language: l, vocabulary: map[string]*tokenStats{}}
	c.tokenizer.word, c.tokenizer.alias = c.countWord, c.countAlias
	return c
}

func (c *counter) addHeading(heading string) { c.addText(heading, 0) }

func (c *counter) addLead(text string, weight float32) {
	c.inLead = true
	c.addText(text, weight)
	c.inLead = false
}

func (c *counter) addText(text string, weight float32) {
	c.weight, c.previous = weight, nil
	c.tokenizer.split(text)
}

func (c *counter) countWord(token []byte) {
	word := c.lookUp(token)
	for t := word; t != nil; t = t.unaccented {
		c.count(t)
		t.flags, t.keep = t.flags|asWord, true
	}
	for t := c.previous; t != nil; t = t.unaccented {
		t.followers |= 1 << word.fingerprint
	}
	c.previous = word
	c.words++
	c.length += min(c.weight, proseWeight)
	if c.weight == 0 {
		c.headingLength += word.letters
	}
}

func (c *counter) countAlias(token []byte) {
	for t := c.lookUp(token); t != nil; t = t.unaccented {
		c.count(t)
	}
}

func (c *counter) lookUp(token []byte) *tokenStats {
	if t := c.vocabulary[string(token)]; t != nil {
		return t
	}
	text := string(token)
	folded := fold(text)
	t := &tokenStats{
		token: text, term: sortKeyOf(termOf(c.language.stemOf(text), folded)),
		fingerprint: fingerprintOf(folded), letters: utf8.RuneCountInString(folded),
	}
	if folded != text {
		t.unaccented = c.lookUp([]byte(folded))
		t.unaccented.keep = true
		if t.term == t.unaccented.term {
			t = t.unaccented
		}
	}
	c.vocabulary[text] = t
	return t
}

func (c *counter) count(t *tokenStats) {
	if !t.seen {
		t.seen = true
		c.inSection = append(c.inSection, t)
	}
	t.frequency += c.weight
	t.inHeading = t.inHeading || c.weight == 0
	t.inLead = t.inLead || c.inLead
}

func (c *counter) endSection() {
	// The conversion forbids a fused multiply-add, which would round differently on some processors.
	damping := float64(saturation * (1 - lengthEffect + lengthEffect*float64(c.length)/typicalLength))
	for _, t := range c.inSection {
		frequency := float64(t.frequency)
		p := posting{section: c.section, impact: int(math.Ceil(maxImpact * frequency / (frequency + damping)))}
		t.pageFrequency += t.frequency
		if t.inHeading {
			// Only words add to a heading's length, and a heading may be just an operator.
			p.headingLength = cmp.Or(c.headingLength, t.letters)
			t.flags |= inHeading
			t.pageFrequency++
		}
		if bits.OnesCount64(t.followers) <= maxFollowers {
			p.followers = t.followers
		}
		if len(t.postings) == 0 {
			c.inPage = append(c.inPage, t)
		}
		t.postings = appendPosting(t.postings, p)
	}
	c.resetSection()
	c.section++
}

func (c *counter) resetSection() {
	for _, t := range c.inSection {
		t.seen, t.inHeading, t.frequency, t.followers = false, false, 0, 0
	}
	c.inSection, c.length, c.headingLength = c.inSection[:0], 0, 0
}

// endPage returns the page's entries, which are valid until the counter is used again.
func (c *counter) endPage() []byte {
	slices.SortFunc(c.inPage, func(a, b *tokenStats) int {
		if a.term.head != b.term.head {
			return cmp.Compare(a.term.head, b.term.head)
		}
		return cmp.Or(strings.Compare(a.term.text, b.term.text), strings.Compare(a.token, b.token))
	})
	c.entries = c.entries[:0]
	for _, t := range c.inPage {
		header := textHeader(int(math.Ceil(float64(t.pageFrequency))), t.inLead)
		if len(t.postings) == 0 {
			header = labelHeader(t.labelUse)
		}
		c.scratch = append(appendNumber(c.scratch[:0], header), t.postings...)
		c.entries = appendEntry(c.entries, t.term.text, t.flags, c.scratch)
		t.flags, t.inLead, t.pageFrequency, t.postings, t.labelUse = 0, false, 0, t.postings[:0], labelUse{}
		// Few aliases come again, and a small vocabulary is a fast one.
		if !t.keep {
			delete(c.vocabulary, t.token)
		}
	}
	c.inPage, c.section = c.inPage[:0], 0
	if len(c.vocabulary) > maxVocabulary {
		clear(c.vocabulary)
	}
	return c.entries
}
