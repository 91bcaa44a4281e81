package markdown

import (
	"fmt"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Without these limits, a few small partials that show each other twice would fill any memory.
const (
	maxPartialDepth = 32
	maxPartials     = 10_000
)

// renderPartial renders a partial as the first child of its tag. The tag's own children follow.
// It returns the partial's scope, or nil if it would show itself.
func renderPartial(r *renderer, from module, tag *dom.Tag, props any) *scope {
	outer := r.scope
	var chain []string
	for s := outer; s != nil; s = s.parent {
		chain = append(chain, s.file.Name)
	}
	slices.Reverse(chain)
	if first := slices.Index(chain, from.name); first >= 0 {
		outer.file.Report(diag.PartialCycle, tag.Start, fmt.Sprintf("%s shows itself: %s", from.name, strings.Join(append(chain[first:], from.name), " -> ")),
			"Move what these files share into a partial that shows none of them.")
		return nil
	}
	if len(chain) > maxPartialDepth {
		panic(r.files.tooLarge(outer.file, tag.Start, fmt.Sprintf("nests partials more than %d deep", maxPartialDepth)))
	}
	if len(r.scopes) > maxPartials {
		panic(r.files.tooLarge(outer.file, tag.Start, fmt.Sprintf("shows more than %d partials", maxPartials)))
	}
	partial := newScope(r.files.partial(outer.file, from), outer, len(r.scopes), props)
	if partial.file.shown { // Reading it has counted the first time.
		r.files.expand(source.SizeOf(partial.file.Source), outer.file, tag.Start)
	}
	partial.file.shown = true

	tag.Partial = partial.index
	content := dom.Node{Kind: dom.Group, Name: from.name}
	r.Open(content)
	r.renderFile(partial)
	r.Close(content)
	return partial
}

// openPartial renders the partial that a start tag names, in the page and in its copy.
func openPartial(r *renderer, from module, tag *dom.Tag, selfClosing bool) {
	if partial := renderPartial(r, from, tag, propsOf(r.values.attributes(r.scope, tag.Attrs))); partial != nil {
		r.scope.copy.include(tag.Start, tag.End, partial.copy)
	}
	if !selfClosing {
		r.scope.openPartials = append(r.scope.openPartials, tag)
	}
}

// closePartial takes the end tag of a partial out of the copy, with any children that it does not show.
func closePartial(r *renderer, end *syntax.Tag) {
	s, start := r.scope, end.Start
	if last := len(s.openPartials) - 1; last >= 0 {
		tag := s.openPartials[last]
		if s.openPartials = s.openPartials[:last]; tag.Partial == 0 || !r.scopes[tag.Partial].showsChildren {
			start = tag.End
		}
	}
	s.copy.replace(start, end.End, "")
}

// renderPartialsIn renders each partial that an expression has among its tags, once for any props.
// Only the script knows whether they are shown, so they join neither the table of contents nor the copy.
func renderPartialsIn(r *renderer, expr *jsx.Expr) {
	headings := len(r.summary.Headings)
	for _, name := range slices.Compact(slices.Sorted(slices.Values(expr.Tags))) {
		if bound := r.scope.file.bindings[name]; bound != nil && bound.kind == partialModule && slices.Contains(expr.Free, name) {
			tag := &dom.Tag{Scope: r.scope.index, Start: expr.End, End: expr.End}
			node := dom.Node{Kind: dom.Component, Name: name, Pending: tag}
			r.Open(node)
			renderPartial(r, bound.module, tag, jsx.Unknown{})
			r.Close(node)
		}
	}
	r.summary.Headings = r.summary.Headings[:headings]
}

// propsOf returns the props that a tag passes, as far as they are known.
func propsOf(attrs []dom.Attr) any {
	props := map[string]any{"children": jsx.Unknown{}}
	for _, attr := range attrs {
		switch {
		case attr.Name == "":
			return jsx.Unknown{}
		case isComputed(attr):
			props[attr.Name] = jsx.Unknown{}
		default:
			props[attr.Name] = attr.Value
		}
	}
	return props
}

// resolvePartial leaves the partial's content in place of its tag.
func resolvePartial(r *resolver, node *dom.Node, tag authoredTag) {
	if tag.Partial == 0 {
		*node = dom.Node{Kind: dom.Group}
		return
	}
	partial, content, children := r.scopes[tag.Partial], node.Children[0], &dom.Node{Children: node.Children[1:]}
	r.resolveChildren(children)
	partial.children = children.Children
	r.resolveChildren(content)
	if !partial.needsProps {
		*node = *content
		return
	}
	node.Name, node.Import = r.script.scopeOf(partial.file).Provider()
	node.Attrs, node.Children = r.values.attributes(tag.scope, tag.Attrs), content.Children
}

// resolvePropsChildren puts a copy of the children of a partial's tag where it has {props.children}.
func resolvePropsChildren(r *resolver, node *dom.Node, partial *scope) {
	const marksPerNode = 3 // As in <br />.
	node.Children = partial.children
	*node = *node.Clone()
	node.Walk(func(copied *dom.Node) {
		r.files.expand(source.Size{Bytes: len(copied.Text), Marks: marksPerNode}, partial.file, 0)
	})
}
