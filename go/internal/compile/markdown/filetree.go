package markdown

import (
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

func resolveFileTree(_ *resolver, node *dom.Node, tag authoredTag) {
	if !mayHoldList(node, "ul") {
		tag.report(diag.InvalidComponent, "<FileTree> has no list in it", "Start each file with -, and indent those in a folder.")
	}
	markEntries(node)
	become(node, "div", "oc-file-tree")
	tag.unwrapInCopy("")
}

// markEntries tells, for each item of the lists in parent, its kind, and its name from the note after that.
func markEntries(parent *dom.Node) {
	for _, list := range dom.Ungroup(parent.Children) {
		for _, item := range list.Children {
			if list.Is("ul") && item.Is("li") {
				markEntries(item)
				markEntry(item)
			}
		}
	}
}

func markEntry(item *dom.Node) {
	children := dom.Ungroup(item.Children)
	end := slices.IndexFunc(children, func(child *dom.Node) bool { return child.Is("ul") })
	if end < 0 {
		end = len(children)
	}
	name, note := cutAtSpace(inline(children[:end]))
	switch text := (&dom.Node{Children: name}).TextContent(); {
	case text == "..." || text == "…":
		item.Set("data-kind", "more")
	case strings.HasSuffix(text, "/") || end < len(children):
		item.Set("data-kind", "folder")
	}
	if note = inline(note); len(note) > 0 {
		name = append(name, dom.NewText(" "), dom.NewElement("small", nil, note...))
	}
	item.Children = append(name, children[end:]...)
}

// cutAtSpace parts nodes at the first space that is in no element, so a name in backticks may have spaces.
func cutAtSpace(nodes []*dom.Node) (before, after []*dom.Node) {
	for i, node := range nodes {
		if at := strings.IndexAny(node.Text, " \t\n"); node.Kind == dom.Text && at >= 0 {
			return append(nodes[:i:i], dom.NewText(node.Text[:at])), append([]*dom.Node{dom.NewText(node.Text[at+1:])}, nodes[i+1:]...)
		}
	}
	return nodes, nil
}
