package markdown

import (
	"fmt"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Limits on what one page draws in. A few small partials that show each other twice would
// otherwise fill any memory.
const (
	maxPartialDepth = 32
	maxPartials     = 10_000
	// maxExpansion counts the bytes of partials, shown files and the values of expressions.
	maxExpansion = 32 << 20
)

func (p *page) refuse(from *file, offset int, message string) {
	panic(syntax.Refusal{At: from.At(offset), Message: p.input.File + " " + message, Hint: "Split the page, or show less in it."})
}

// expand accounts for bytes that the page gains.
func (p *page) expand(size int, from *file, offset int) {
	if p.expansion += size; p.expansion > maxExpansion {
		p.refuse(from, offset, fmt.Sprintf("draws in more than %d MB of partials and files", maxExpansion>>20))
	}
}

// showPartial renders a partial as the first child of its tag. The tag's own children follow.
func (p *page) showPartial(from source, at *typedTag, props any) {
	outer := p.scope
	var chain []string
	for s := outer; s != nil; s = s.parent {
		chain = append(chain, s.file.Name)
	}
	slices.Reverse(chain)
	if first := slices.Index(chain, from.name); first >= 0 {
		at.report(diag.PartialCycle, fmt.Sprintf("%s shows itself: %s", from.name, strings.Join(append(chain[first:], from.name), " -> ")),
			"Move what these files share into a partial that shows none of them.")
		return
	}
	if len(chain) > maxPartialDepth {
		p.refuse(outer.file, at.offset, fmt.Sprintf("nests partials more than %d deep", maxPartialDepth))
	}
	if p.partials++; p.partials > maxPartials {
		p.refuse(outer.file, at.offset, fmt.Sprintf("shows more than %d partials", maxPartials))
	}
	partial := p.partialFile(outer.file, from)
	p.expand(len(partial.Source), outer.file, at.offset)

	at.partial = &scope{file: partial, parent: outer, number: p.partials, props: props, twin: newTwin(partial)}
	// One within braces has no tag of its own, and may never be shown.
	if at.offset < at.end {
		outer.twin.edits = append(outer.twin.edits, edit{start: at.offset, end: at.end, partial: at.partial.twin})
	}
	content, headingStart := dom.Node{Kind: dom.Group, Name: from.name}, p.headingStart
	p.scope = at.partial
	p.Open(content)
	p.render()
	p.Close(content)
	p.scope, p.headingStart = outer, headingStart
}

// showPartialsOf renders each partial that an expression has among its tags, once for any props.
// Only the script knows whether they are shown, so their headings join no table of contents.
func (p *page) showPartialsOf(expr *jsx.Expr) {
	headings := len(p.doc.Headings)
	for _, name := range slices.Compact(slices.Sorted(slices.Values(expr.Tags))) {
		if bound := p.scope.file.bindings[name]; bound != nil && bound.origin == fromPartial && slices.Contains(expr.Free, name) {
			at := &typedTag{scope: p.scope, offset: expr.End}
			holder := dom.Node{Kind: dom.Component, Name: name, Pending: at}
			p.Open(holder)
			p.showPartial(bound.source, at, jsx.Unknown{})
			p.Close(holder)
		}
	}
	p.doc.Headings = p.doc.Headings[:headings]
}

// partialFile returns a partial, parsed. One that cannot be read is empty.
func (p *page) partialFile(importer *file, from source) *file {
	if partial := p.files[from.name]; partial != nil {
		return partial
	}
	text, _ := p.read(importer, from.name, from.offset)
	return p.parse(from.name, text, false)
}

// exportOfPartial returns the value of a name that is imported from a partial, or jsx.Unknown.
func (p *page) exportOfPartial(importer *scope, bound *binding) any {
	owner := &scope{file: p.partialFile(importer.file, bound.source), props: jsx.Unknown{}}
	if own := owner.file.bindings[bound.export]; own != nil {
		return p.valueOf(owner, bound.export, own, own.offset)
	}
	switch bound.export {
	case "frontMatter":
		return owner.file.frontMatterValue()
	case "toc":
		// The importer's takes in the partial's.
		return p.tocOf(importer)
	}
	return jsx.Undefined{}
}

// propsOf returns the props that a tag passes, as far as they are known.
func (p *page) propsOf(at *typedTag) any {
	props := map[string]any{"children": jsx.Unknown{}}
	for _, attr := range p.attributes(at) {
		switch _, unknown := attr.Value.(computed); {
		case attr.Name == "":
			return jsx.Unknown{}
		case unknown:
			props[attr.Name] = jsx.Unknown{}
		default:
			props[attr.Name] = attr.Value
		}
	}
	return props
}

// resolvePartial leaves the partial's content in place of its tag.
func (p *page) resolvePartial(node *dom.Node, at *typedTag) {
	if at.partial == nil {
		*node = dom.Node{Kind: dom.Group}
		return
	}
	content, children := node.Children[0], &dom.Node{Children: node.Children[1:]}
	p.resolveChildren(children)
	at.partial.children = children.Children
	p.resolveChildren(content)
	if !at.partial.needsProps {
		*node = *content
		return
	}
	node.Name, node.Import = p.scriptOf(at.partial.file).Provider()
	node.Attrs, node.Children = p.attributes(at), content.Children
}

// nodeCost is roughly what a node adds to a page, in bytes.
const nodeCost = 64

func (p *page) resolveChildrenOf(node *dom.Node, s *scope) {
	node.Children = s.children
	*node = *node.Clone()
	node.Walk(func(copied *dom.Node) { p.expand(nodeCost+len(copied.Text), s.file, 0) })
}
