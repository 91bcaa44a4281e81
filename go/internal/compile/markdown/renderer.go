package markdown

import (
	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/tool/slug"
)

// renderer writes a page and its partials into a stream, in the order in which they are read.
type renderer struct {
	dom.Stream
	compiler *Compiler
	files    *loader
	values   *evaluator
	summary  *Summary
	isPost   bool
	// title is the h1 that opens the page, if one does.
	title *ast.Heading

	// scope is the one being rendered, of all scopes so far.
	scope  *scope
	scopes scopes
	// ids holds the heading ids in use, once a partial may repeat one.
	ids *slug.Slugger
	// headingStart is where the text of the heading being rendered starts in the stream.
	headingStart int
	inLink       bool
}

// renderPage writes a page, within its default export if it has one.
func (r *renderer) renderPage(page *scope) {
	layout := page.file.bindings[jsx.DefaultExport]
	if layout == nil {
		r.renderFile(page)
		return
	}
	node := dom.Node{Kind: dom.Component, Name: jsx.DefaultExport, Pending: &dom.Tag{Start: layout.offset}}
	r.Open(node)
	r.renderFile(page)
	r.Close(node)
}

func (r *renderer) renderFile(s *scope) {
	outer, headingStart := r.scope, r.headingStart
	r.scope, r.scopes = s, append(r.scopes, s)
	s.firstHeading = len(r.summary.Headings)
	r.render(s.file.Root)
	s.endHeading = len(r.summary.Headings)
	r.scope, r.headingStart = outer, headingStart
}

func (r *renderer) render(node ast.Node) {
	if err := r.scope.file.dialect.Renderer().Render(r, r.scope.file.Source, node); err != nil {
		panic(err)
	}
}

// enclose writes start before a node's children and end after them.
func (r *renderer) enclose(entering bool, start, end string) ast.WalkStatus {
	if entering {
		r.WriteString(start)
	} else {
		r.WriteString(end)
	}
	return ast.WalkContinue
}

// block puts an element or a component around a node's children.
func (r *renderer) block(entering bool, node dom.Node) ast.WalkStatus {
	if entering {
		r.Open(node)
	} else {
		r.Close(node)
		r.endLine(node)
	}
	return ast.WalkContinue
}

// endLine follows a block element with a line break, as goldmark does.
func (r *renderer) endLine(block dom.Node) {
	if block.Kind == dom.Element {
		r.WriteString("\n")
	}
}

// tree returns the tree of what was written from an offset on.
func (r *renderer) tree(from int) dom.Tree {
	tree, err := r.Build(from)
	if err != nil {
		panic(r.files.tooDeep())
	}
	return tree
}
