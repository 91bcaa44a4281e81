package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// tags writes JSX and raw HTML as nodes that the resolver works out later.
var tags = feature{renderers: renderers{
	syntax.KindFlow:    whole(renderFlow),
	syntax.KindTag:     whole(renderTag),
	ast.KindHTMLBlock:  whole(renderRawHTML),
	ast.KindRawHTML:    whole(renderRawHTML),
	syntax.KindOmitted: whole(func(r *renderer, node *syntax.Omitted) { r.scope.copy.replace(node.Start, node.End, "") }),
}}

// renderFlow writes tags that stand outside paragraphs. The space between them is mostly layout.
func renderFlow(r *renderer, node *syntax.Flow) {
	depth := 0
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if depth == 0 && syntax.IsSpace(child, r.scope.file.Source) {
			gapAfter(r, child)
			continue
		}
		if tag, ok := child.(*syntax.Tag); ok && tag.Closing {
			depth = max(depth-1, 0)
		} else if ok && !tag.SelfClosing && tag.Paired {
			depth++
		}
		r.render(child)
	}
	gapAfter(r, node.LastChild())
}

// gapAfter adds a gap, unless it follows only comments, which need no tree.
func gapAfter(r *renderer, node ast.Node) {
	for ; node != nil; node = node.PreviousSibling() {
		if node.Kind() != syntax.KindComment && !syntax.IsSpace(node, r.scope.file.Source) {
			r.Gap()
			return
		}
	}
}

func renderTag(r *renderer, tag *syntax.Tag) {
	pending := &dom.Tag{Scope: r.scope.index, Start: tag.Start, End: tag.End, Attrs: tag.Attrs}
	node := dom.Node{Kind: dom.Element, Name: tag.Name, Authored: true, Pending: pending}
	switch {
	case tag.Name == "":
		node.Kind = dom.Group
	case jsx.IsComponent(tag.Name):
		node.Kind = dom.Component
	default:
		node.Name = dom.ElementName(tag.Name)
	}
	fillTagInCopy(r, r.scope.file.Source[tag.Start:tag.End])
	bound := r.scope.file.bindings[tag.Name]
	isPartial := node.Kind == dom.Component && bound != nil && bound.kind == partialModule
	if tag.Closing {
		if r.Close(node); isPartial {
			closePartial(r, tag)
		}
		return
	}
	if r.Open(node); isPartial {
		openPartial(r, bound.module, pending, tag.SelfClosing)
	}
	if tag.SelfClosing && !dom.IsVoid(tag.Name) {
		r.WriteText(tag.Content)
		r.Close(node)
	}
}

func renderRawHTML(r *renderer, node ast.Node) {
	raw := r.scope.file.RawHTML(node)
	filled := &htmlFiller{renderer: r}
	for token := range dom.Tokenize(raw.Text) {
		start, end := raw.Offset(token.Start), raw.Offset(token.End-1)+1
		if token.IsComment() || token.IsUnfinished() {
			r.scope.copy.replace(start, start+len(bytes.TrimRight(r.scope.file.Source[start:end], "\n")), "")
		}
		switch {
		case token.IsUnfinished():
			r.scope.file.Report(diag.StrayTag, start, "this tag has no >, so it is left out",
				"End it before the next blank line. If it is meant as text, write &lt; for its <.")
		case token.IsComment() && syntax.IsTruncateMarker(raw.Text[token.Start:token.End]):
			truncate(r)
		default:
			if !token.IsComment() && !filled.inCode && start < end {
				fillInCopy(r, r.scope.file.Source[start:end], dom.Escape)
			}
			token.Write(filled, &dom.Tag{Scope: r.scope.index, Start: start, End: end})
		}
	}
}
