package main

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// block is a heading of some level or, at level 0, a paragraph, list item or table row.
type block struct {
	level    int
	id, text string
}

var (
	headings   = []string{"h1", "h2", "h3", "h4", "h5", "h6"}
	boundaries = []string{"p", "li", "tr", "div", "dt", "dd", "summary", "figure", "blockquote"}
	skipped    = []string{"pre", "script", "style"}
)

// blocks splits HTML into its headings and runs of prose. Code blocks are left out, as DocSearch leaves them.
func blocks(markup string) (found []block) {
	var open block
	var text strings.Builder
	flush := func() {
		if open.text = strings.Join(strings.Fields(text.String()), " "); open.text != "" {
			found = append(found, open)
		}
		open = block{}
		text.Reset()
	}
	skipping := false
	for tokens := html.NewTokenizer(strings.NewReader(markup)); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); {
		case token.Type == html.TextToken:
			if !skipping {
				text.WriteString(token.Data)
			}
		case slices.Contains(skipped, token.Data):
			skipping = token.Type == html.StartTagToken
		case slices.Contains(headings, token.Data) && token.Type == html.StartTagToken:
			flush()
			open.level = slices.Index(headings, token.Data) + 1
			for _, attribute := range token.Attr {
				if attribute.Key == "id" {
					open.id = attribute.Val
				}
			}
		case slices.Contains(headings, token.Data), slices.Contains(boundaries, token.Data):
			flush()
		case token.Data == "td" || token.Data == "th" || token.Data == "br":
			text.WriteByte(' ')
		}
	}
	flush()
	return found
}
