package search

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
)

// What one occurrence adds to a term's frequency in its section. The browser weighs titles and headings.
const (
	keywordWeight = 4
	proseWeight   = 1
	codeWeight    = 0.5
)

// A page's lead is its description and its first paragraph, which tell what it is about.
// maxLeadBytes bounds that paragraph.
const maxLeadBytes = 400

// When a page's share of prose is measured, code blocks count for little, since guides are full of
// them. Each heading counts as a line of words, since a reference is mostly headings.
const (
	codeWordsPerWord = 4
	wordsPerHeading  = 25
	// These words, half of them prose, are added to every page, so that a very short one is not an extreme.
	assumedWords = 40
)

// Analyzer analyses pages in one language. It may be used from many goroutines.
type Analyzer struct{ stemmer stemmer }

// NewAnalyzer takes the code of a locale, such as "pt-BR".
func NewAnalyzer(locale string) *Analyzer { return &Analyzer{languageOf(locale).stemmer} }

// Analyze returns all that Build needs of one page's text. The result depends only on the arguments
// and the language.
func (a *Analyzer) Analyze(title, description string, keywords []string, sections []markdown.Section) []byte {
	c := borrowCounter(a.stemmer)
	defer c.giveBack()

	c.addHeading(title)
	for _, keyword := range keywords {
		c.addLead(keyword, keywordWeight)
	}
	// A description is often a copy of the page's first line.
	if !slices.ContainsFunc(sections, func(s markdown.Section) bool { return strings.Contains(s.Text, description) }) {
		c.addLead(description, proseWeight)
	}

	headings := []string{}
	var textWords, proseWords, codeWords int
	for _, section := range sections {
		if section.Anchor != "" || section.Heading != "" {
			c.endSection()
			c.addHeading(section.Heading)
			headings = append(headings, section.Heading, section.Anchor)
		}
		words, loneWords, text := c.words, c.tokenizer.loneWords, section.Text
		if textWords == 0 {
			var lead string
			lead, text = cutLead(text)
			c.addLead(lead, proseWeight)
		}
		c.addText(text, proseWeight)
		textWords, proseWords = textWords+c.words-words, proseWords+c.tokenizer.loneWords-loneWords

		words = c.words
		c.addText(section.Code, codeWeight)
		codeWords += c.words - words
	}
	c.endSection()

	encodedHeadings, _ := json.Marshal(headings) // Strings always marshal.
	return analysis{
		words:        textWords + int(float64(codeWords)*codeWeight),
		prosePercent: 100 * (proseWords + assumedWords/2) / (assumedWords + textWords + codeWords/codeWordsPerWord + len(headings)/2*wordsPerHeading),
		headings:     encodedHeadings,
		entries:      c.endPage(),
	}.encode()
}

// cutLead cuts text after its first line, or at a space if that line is long.
func cutLead(text string) (lead, rest string) {
	end := strings.IndexByte(text, '\n')
	if end < 0 {
		end = len(text)
	}
	if end > maxLeadBytes {
		end = max(0, strings.LastIndexByte(text[:maxLeadBytes], ' '))
	}
	return text[:end], text[end:]
}
