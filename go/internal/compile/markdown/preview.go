package markdown

import (
	"slices"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

var previews = feature{renderers: renderers{
	syntax.KindComment: whole(func(r *renderer, node *syntax.Comment) {
		if node.Truncates {
			truncate(r)
		}
	}),
}}

// truncate ends a post's preview here. A marker in a partial or in a doc does nothing.
func truncate(r *renderer) {
	if r.isPost && r.scope.parent == nil {
		r.summary.Truncated = true
		r.Add(dom.Node{Kind: dom.Cut})
	}
}

// previewOf returns what lists show of a post. Several share a page there, so headings and
// footnotes lose their ids.
func previewOf(root *dom.Node) *dom.Node {
	preview := root.UpToCut()
	preview.Walk(func(node *dom.Node) {
		if node.Kind == dom.Element && (!node.Authored || dom.IsHeading(node.Name)) {
			node.Take("id")
		}
		node.Children = slices.DeleteFunc(node.Children, (*dom.Node).IsHashLink)
	})
	return preview
}
