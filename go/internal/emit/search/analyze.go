package search

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"math"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
)

// BM25's parameters. Sections are measured against a fixed length, not the site's average, so that
// a page's postings depend on that page alone.
const (
	saturation    = 1.2
	lengthEffect  = 0.6
	typicalLength = 100
	maxImpact     = 15
)

// What one occurrence adds to a term's frequency. The browser weighs titles and headings.
const (
	keywordWeight = 4
	proseWeight   = 1
	codeWeight    = 0.5
)

const (
	// A term with more followers than this would seem to start any phrase, so it keeps none.
	maxFollowers = 24
	// maxVocabulary bounds the terms that a counter remembers from page to page.
	maxVocabulary = 1 << 16
)

// Analyzer analyses pages, and remembers stems to do so faster. The zero value is ready, and may be
// used from many goroutines.
type Analyzer struct {
	mutex sync.Mutex
	idle  []*counter
}

// NewAnalyzer takes the code of a locale.
func NewAnalyzer(string) *Analyzer { return &Analyzer{} }

// Analyze returns all that Build needs of one page's text. The result depends on the arguments alone.
func (a *Analyzer) Analyze(title, description string, keywords []string, sections []markdown.Section) []byte {
	c := a.borrow()

	c.addHeading(title)
	for _, keyword := range keywords {
		c.addText(keyword, keywordWeight)
	}
	// A description is often a copy of the page's first line.
	if !slices.ContainsFunc(sections, func(s markdown.Section) bool { return strings.Contains(s.Text, description) }) {
		c.addText(description, proseWeight)
	}
	headings := []string{}
	for _, section := range sections {
		if section.Anchor != "" || section.Heading != "" {
			c.endSection()
			c.addHeading(section.Heading)
			headings = append(headings, section.Heading, section.Anchor)
		}
		c.addText(section.Text, proseWeight)
		c.addText(section.Code, codeWeight)
	}
	c.endSection()
	analysis := c.endPage(headings)

	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.idle = append(a.idle, c)
	return analysis
}

func (a *Analyzer) borrow() *counter {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if len(a.idle) == 0 {
		c := &counter{vocabulary: map[string]*tally{}}
		c.tokenizer.word, c.tokenizer.alias = c.countWord, c.countAlias
		return c
	}
	c := a.idle[len(a.idle)-1]
	a.idle = a.idle[:len(a.idle)-1]
	return c
}

// tally is what a counter knows of a token.
type tally struct {
	token       string
	term        sortable
	fingerprint uint8
	// everWord is clear while the token has only been an alias.
	everWord bool

	// These are for the current section.
	seen, inHeading bool
	frequency       float32
	followers       uint64

	// These are for the current page.
	flags    uint8
	postings []byte
}

// counter counts the tokens of one page at a time.
type counter struct {
	tokenizer  tokenizer
	vocabulary map[string]*tally

	inPage, inSection []*tally
	section           int
	// length counts the section's words, and headingLength the letters of its heading.
	length        float32
	headingLength int
	// weight is that of the text being read, or 0 for a heading.
	weight   float32
	previous *tally
	encoded  []byte
}

func (c *counter) addHeading(heading string) { c.addText(heading, 0) }

func (c *counter) addText(text string, weight float32) {
	c.weight, c.previous = weight, nil
	c.tokenizer.split(text)
}

func (c *counter) countWord(token []byte) {
	t := c.count(token)
	t.flags, t.everWord = t.flags|asWord, true
	if c.previous != nil {
		c.previous.followers |= 1 << t.fingerprint
	}
	c.previous = t
	c.length += min(c.weight, proseWeight)
	if c.weight == 0 {
		c.headingLength += utf8.RuneCount(token)
	}
}

func (c *counter) countAlias(token []byte) { c.count(token) }

func (c *counter) count(token []byte) *tally {
	t := c.vocabulary[string(token)]
	if t == nil {
		text := string(token)
		t = &tally{token: text, term: sortableOf(termOf(text)), fingerprint: fingerprintOf(text)}
		c.vocabulary[text] = t
	}
	if !t.seen {
		t.seen = true
		c.inSection = append(c.inSection, t)
	}
	t.frequency += c.weight
	t.inHeading = t.inHeading || c.weight == 0
	return t
}

func (c *counter) endSection() {
	// The conversion forbids a fused multiply-add, which would round differently on some processors.
	damping := float64(saturation * (1 - lengthEffect + lengthEffect*float64(c.length)/typicalLength))
	for _, t := range c.inSection {
		frequency := float64(t.frequency)
		p := posting{section: c.section, impact: int(math.Ceil(maxImpact * frequency / (frequency + damping)))}
		if t.inHeading {
			p.headingLength = c.headingLength
			t.flags |= inHeading
		}
		if bits.OnesCount64(t.followers) <= maxFollowers {
			p.followers = t.followers
		}
		if len(t.postings) == 0 {
			c.inPage = append(c.inPage, t)
		}
		t.postings = appendPosting(t.postings, p)
		t.seen, t.inHeading, t.frequency, t.followers = false, false, 0, 0
	}
	c.inSection, c.length, c.headingLength = c.inSection[:0], 0, 0
	c.section++
}

func (c *counter) endPage(headings []string) []byte {
	encodedHeadings, _ := json.Marshal(headings) // Strings always marshal.
	c.encoded = append(binary.AppendUvarint(c.encoded[:0], uint64(len(encodedHeadings))), encodedHeadings...)

	slices.SortFunc(c.inPage, func(a, b *tally) int {
		if a.term.head != b.term.head {
			return cmp.Compare(a.term.head, b.term.head)
		}
		return strings.Compare(a.term.text, b.term.text)
	})
	for _, t := range c.inPage {
		c.encoded = appendEntry(c.encoded, t.term.text, t.flags, t.postings)
		t.flags, t.postings = 0, t.postings[:0]
		// Few aliases come again, and a small vocabulary is a fast one.
		if !t.everWord {
			delete(c.vocabulary, t.token)
		}
	}
	c.inPage, c.section = c.inPage[:0], 0
	if len(c.vocabulary) > maxVocabulary {
		clear(c.vocabulary)
	}
	return slices.Clone(c.encoded)
}
