package search

import (
	"bytes"
	"strings"
)

// A page's labels are what the rest of the site calls it: its categories, its names in the sidebar and
// in its address, and the text of links to it. They are kept as lines, each of which starts with its kind.

// The kinds of label. The first two are bits in the index.
const (
	categoryLabel = 1 << iota
	nameLabel
	linkLabel
)

const (
	// maxLinks is where further links with the same word stop counting.
	maxLinks = 3
	// A longer link is a sentence, and no name for its target.
	maxLinkTextBytes = 100
)

// labelUse tells which of a page's labels have a term.
type labelUse struct{ kinds, links int }

func appendLabel(labels []byte, kind byte, text string) []byte {
	return append(append(append(labels, kind), strings.ReplaceAll(text, "\n", " ")...), '\n')
}

// labelEntries returns an entry for each term of a page's labels. They are valid until the counter is used again.
func (c *counter) labelEntries(labels []byte) []byte {
	for line := range bytes.Lines(labels) {
		c.addText(string(line[1:]), proseWeight)
		for _, number := range c.inSection {
			t := &c.stats[number]
			if kind := int(line[0]); kind == linkLabel {
				t.links++
			} else {
				t.kinds |= kind
			}
		}
		c.resetSection()
	}
	return c.endPage()
}
