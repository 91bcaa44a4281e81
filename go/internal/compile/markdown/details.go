package markdown

import (
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
)

var details = feature{
	elements: map[string]resolveFunc{"details": resolveDetails},
	builtins: map[string]builtin{"Details": {module: "@theme/Details", resolve: resolveDetails}},
}

// resolveDetails gives a details element or a Details its summary.
func resolveDetails(r *resolver, node *dom.Node, _ authoredTag) {
	node.Children = dom.Ungroup(node.Children)
	summary := dom.NewElement("summary", nil, dom.NewText(detailsMessage.mark("")))
	if i := slices.IndexFunc(node.Children, func(child *dom.Node) bool { return child.Is("summary") }); i >= 0 {
		summary = node.Children[i]
		node.Children = slices.Delete(node.Children, i, i+1)
	}
	switch given := node.Take("summary").(type) {
	case string:
		summary.Children = []*dom.Node{dom.NewText(given)}
	case dom.Expression:
		summary = &dom.Node{Kind: dom.Component, Name: "Expression", Pending: given}
		if !strings.HasPrefix(strings.TrimLeft(given.Source, "( \n"), "<summary") {
			summary = dom.NewElement("summary", nil, summary)
		}
	}
	if r.compiler.overrides["Details"] && summary.Kind == dom.Element {
		node.Kind, node.Name = dom.Component, "Details"
		node.Set("summary", collapseSpace(summary.TextContent()))
		return
	}
	node.Kind, node.Name = dom.Element, "details"
	node.Children = slices.Insert(node.Children, 0, summary)
}
