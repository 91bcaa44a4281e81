package markdown_test

import (
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// checkValid checks what must hold for any page: it compiles, it can be written as JSON, and a
// browser would build from each HTML string just the elements that its tags spell out.
func checkValid(t *testing.T, doc *markdown.Document) {
	t.Helper()
	for _, d := range doc.Diagnostics {
		if d.Code == diag.InternalError {
			t.Fatal(d.Message)
		}
	}
	links := linksOf(doc)
	doc.Copy(links)
	for _, nodes := range []manifest.Nodes{doc.Body(links), doc.Preview(links)} {
		if _, err := json.Marshal(nodes); err != nil || nodes == nil {
			t.Fatalf("the body is %v: %v", nodes, err)
		}
		for _, node := range nodes {
			if node, ok := node.(*manifest.HTML); ok {
				if written, built := writtenTags(node.HTML), builtTags(t, node.HTML); written != built {
					t.Errorf("a browser rearranges\n%s\nfrom %s\nto   %s", node.HTML, written, built)
				}
			}
		}
	}
}

func writtenTags(markup string) string {
	var tags strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		switch name, _ := tokens.TagName(); kind {
		case html.StartTagToken:
			tags.WriteString("<" + string(name) + ">")
		case html.EndTagToken:
			tags.WriteString("</>")
		}
	}
	return tags.String()
}

func parseFragment(t *testing.T, markup string) []*html.Node {
	t.Helper()
	nodes, err := html.ParseFragment(strings.NewReader(markup), &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div})
	if err != nil {
		t.Fatal(err)
	}
	return nodes
}

func builtTags(t *testing.T, markup string) string {
	var tags strings.Builder
	var write func(*html.Node)
	write = func(node *html.Node) {
		if node.Type != html.ElementNode {
			return
		}
		tags.WriteString("<" + strings.ToLower(node.Data) + ">")
		for child := range node.ChildNodes() {
			write(child)
		}
		if !dom.IsVoid(node.Data) {
			tags.WriteString("</>")
		}
	}
	for _, node := range parseFragment(t, markup) {
		write(node)
	}
	return tags.String()
}
