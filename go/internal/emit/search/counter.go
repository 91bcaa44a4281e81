package search

import (
	"bytes"
	"cmp"
	"math"
	"math/bits"
	"slices"
	"sync"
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

// A term with more followers than this would seem to start any phrase, so it keeps none.
const maxFollowers = 24

// noToken stands where the number of a token would.
const noToken = -1

// tokenStats is what a counter knows of a token of the current page.
type tokenStats struct {
	// countedAs is the token's own number, or that of its unaccented form if its accents make no difference to its stem.
	countedAs int
	// unaccented is set for a token with accents, which is counted as that one too.
	unaccented  int
	fingerprint uint8
	// letters is the length of the token without its accents.
	letters int

	// These are for the current section.
	seen, inHeading bool
	frequency       float32
	followers       uint64

	flags         uint8
	inLead        bool
	pageFrequency float32
	postings      []byte
	labelUse
}

// counter counts the tokens of one page at a time.
type counter struct {
	tokenizer tokenizer
	stems     stemCache
	// words counts all that have been read.
	words int

	// tokens numbers those of the page. terms and stats have an element for each.
	tokens wordSet
	terms  wordList
	stats  []tokenStats

	inSection []int
	section   int
	// length counts the section's words, and headingLength the letters of its heading.
	length        float32
	headingLength int
	// weight is that of the text being read, or 0 for a heading.
	weight   float32
	inLead   bool
	previous int

	entries, scratch []byte
}

// idleCounters has a pool for the name of each stemmer, since a counter remembers stems.
var idleCounters = func() map[string]*sync.Pool {
	pools := map[string]*sync.Pool{}
	for _, s := range stemmers {
		pools[s.name] = &sync.Pool{New: func() any {
			c := &counter{stems: stemCache{stemmer: s}}
			c.tokenizer.word, c.tokenizer.alias = c.countWord, c.countAlias
			return c
		}}
	}
	return pools
}()

func borrowCounter(s stemmer) *counter { return idleCounters[s.name].Get().(*counter) }

func (c *counter) giveBack() { idleCounters[c.stems.stemmer.name].Put(c) }

func (c *counter) addHeading(heading string) { c.addText(heading, 0) }

func (c *counter) addLead(text string, weight float32) {
	c.inLead = true
	c.addText(text, weight)
	c.inLead = false
}

func (c *counter) addText(text string, weight float32) {
	c.weight, c.previous = weight, noToken
	c.tokenizer.split(text)
}

func (c *counter) countWord(token []byte) {
	number := c.lookUp(token, true)
	c.count(number, asWord)
	word := &c.stats[number]
	for n := c.previous; n != noToken; n = c.stats[n].unaccented {
		c.stats[n].followers |= 1 << word.fingerprint
	}
	c.previous = number
	c.words++
	if c.weight == 0 {
		c.headingLength += word.letters
	} else if c.weight < proseWeight {
		c.length += c.weight
	} else {
		c.length += proseWeight
	}
}

func (c *counter) countAlias(token []byte) { c.count(c.lookUp(token, false), 0) }

// lookUp returns the number under which a token is counted.
func (c *counter) lookUp(token []byte, isWord bool) int {
	number, isNew := c.tokens.add(token)
	if !isNew {
		return c.stats[number].countedAs
	}
	c.stems.appendTerm(&c.terms, token, isWord)
	// The postings of an earlier page leave their memory behind.
	c.stats = slices.Grow(c.stats, 1)[:number+1]
	t := &c.stats[number]
	*t = tokenStats{countedAs: number, unaccented: noToken, postings: t.postings[:0]}
	folded := token
	if !isASCII(token) {
		folded = []byte(fold(string(token)))
	}
	t.fingerprint, t.letters = fingerprintOf(folded), utf8.RuneCount(folded)
	if bytes.Equal(folded, token) {
		return number
	}

	unaccented := c.lookUp(folded, isWord)
	if c.stats[number].unaccented = unaccented; bytes.Equal(c.terms.at(number), c.terms.at(unaccented)) {
		c.stats[number].countedAs = unaccented
	}
	return c.stats[number].countedAs
}

func (c *counter) count(number int, flags uint8) {
	for number != noToken {
		t := &c.stats[number]
		if !t.seen {
			t.seen = true
			c.inSection = append(c.inSection, number)
		}
		t.frequency += c.weight
		t.flags |= flags
		if c.weight == 0 {
			t.inHeading = true
		}
		if c.inLead {
			t.inLead = true
		}
		number = t.unaccented
	}
}

func (c *counter) endSection() {
	// The conversion forbids a fused multiply-add, which would round differently on some processors.
	damping := float64(saturation * (1 - lengthEffect + lengthEffect*float64(c.length)/typicalLength))
	for _, number := range c.inSection {
		t := &c.stats[number]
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
		t.postings = appendPosting(t.postings, p)
	}
	c.resetSection()
	c.section++
}

func (c *counter) resetSection() {
	for _, number := range c.inSection {
		t := &c.stats[number]
		t.seen, t.inHeading, t.frequency, t.followers = false, false, 0, 0
	}
	c.inSection, c.length, c.headingLength = c.inSection[:0], 0, 0
}

// endPage returns the page's entries, which are valid until the counter is used again.
func (c *counter) endPage() []byte {
	c.entries = c.entries[:0]
	for number := range c.stats {
		t := &c.stats[number]
		if t.countedAs != number {
			continue
		}
		header := textHeader(int(math.Ceil(float64(t.pageFrequency))), t.inLead)
		if len(t.postings) == 0 {
			header = labelHeader(t.labelUse)
		}
		c.scratch = append(appendNumber(c.scratch[:0], header), t.postings...)
		c.entries = appendEntry(c.entries, c.terms.at(number), t.flags, c.scratch)
	}
	c.tokens.reset()
	c.terms.reset()
	c.stats, c.section = c.stats[:0], 0
	return c.entries
}
