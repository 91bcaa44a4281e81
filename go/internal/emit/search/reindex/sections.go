package reindex

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/manifest"
)

var (
	headings = []string{"h1", "h2", "h3", "h4", "h5", "h6"}
	unseen   = []string{"script", "style", "svg", "template"}
	inline   = strings.Fields("a abbr b code del em i kbd mark s small span strong sub sup u")
)

// writeMarkup writes enough of a body as HTML to find its headings and its text.
func writeMarkup(w *strings.Builder, nodes manifest.Nodes) {
	for _, node := range nodes {
		switch n := node.(type) {
		case *manifest.HTML:
			w.WriteString(n.HTML)
		case *manifest.Text:
			w.WriteString(html.EscapeString(n.Text))
		case *manifest.Element:
			id, _ := n.Props["id"].(string)
			fmt.Fprintf(w, `<%s id="%s">`, n.Tag, html.EscapeString(id))
			writeMarkup(w, n.Children)
			fmt.Fprintf(w, "</%s>", n.Tag)
		case *manifest.Component:
			if code, ok := n.Props["code"].(string); ok {
				fmt.Fprintf(w, "<pre>%s</pre>", html.EscapeString(code))
				continue
			}
			w.WriteString("<div>")
			writeMarkup(w, n.Children)
			w.WriteString("</div>")
		}
	}
}

// sectionsOf divides a body at its headings that have an id.
func sectionsOf(body manifest.Nodes) (sections []markdown.Section) {
	var markup, heading, text, code strings.Builder
	writeMarkup(&markup, body)

	var anchor string
	endSection := func() {
		sections = append(sections, markdown.Section{
			Anchor: anchor, Heading: strings.TrimSpace(heading.String()), Text: strings.TrimSpace(text.String()), Code: code.String(),
		})
		heading, text, code = strings.Builder{}, strings.Builder{}, strings.Builder{}
	}
	// Text goes to target until the element named closer ends.
	target, closer := &text, ""
	tokens := html.NewTokenizer(strings.NewReader(markup.String()))
	for tokens.Next() != html.ErrorToken {
		token := tokens.Token()
		opens := token.Type == html.StartTagToken && closer == ""
		id := slices.IndexFunc(token.Attr, func(a html.Attribute) bool { return a.Key == "id" && a.Val != "" })
		switch {
		case token.Type == html.TextToken:
			target.WriteString(token.Data)
		case token.Type == html.EndTagToken && token.Data == closer:
			target.WriteByte('\n')
			target, closer = &text, ""
		case opens && id >= 0 && slices.Contains(headings, token.Data):
			endSection()
			anchor, target, closer = token.Attr[id].Val, &heading, token.Data
		case opens && token.Data == "pre":
			target, closer = &code, token.Data
		case opens && (token.Data == "h1" || slices.Contains(unseen, token.Data)):
			target, closer = &strings.Builder{}, token.Data
		case !slices.Contains(inline, token.Data):
			target.WriteByte('\n')
		}
	}
	endSection()
	return sections
}
