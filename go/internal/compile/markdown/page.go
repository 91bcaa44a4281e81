package markdown

import (
	"fmt"
	"slices"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/script"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/slug"
	"github.com/octavo-docs/octavo/go/manifest"
)

// page is the work of compiling one page, which goes in up to four steps:
//
//  1. Goldmark parses each file, and renders it into the stream. Most pages are then finished.
//  2. Where there are tags or components, the stream becomes a tree.
//  3. Tags are resolved: to HTML, to components, or to the content of partials.
//  4. What still needs JavaScript moves into the page's script.
type page struct {
	dom.Stream
	compiler *Compiler
	input    Input
	doc      *Document

	// scope is the file being rendered.
	scope *scope
	// files holds each file by name, so that a partial is parsed once however often it is shown.
	files map[string]*file
	// ids holds the heading ids in use, once a partial may repeat one.
	ids *slug.Slugger
	// headingStart is where the text of the heading being rendered starts in the stream.
	headingStart int
	inLink       bool
	// partials and expansion count what the page has drawn in.
	partials, expansion int
	// rendered is set once the table of contents is known.
	rendered bool
	script   script.Module
}

func (p *page) compile() {
	main := p.parse(p.input.File, p.input.Source, true)
	p.scope = &scope{file: main, props: map[string]any{}, twin: newTwin(main)}
	p.doc.twin = p.scope.twin
	p.summarize()
	if main.bindings[jsx.DefaultExport] != nil {
		p.openLayout()
	}
	p.render()
	if main.bindings[jsx.DefaultExport] != nil {
		p.Close(dom.Node{Name: jsx.DefaultExport})
	}
	p.useExportedTOC()
	p.rendered = true

	if p.IsPlain() && !p.input.Post && len(p.compiler.overrides) == 0 {
		if p.Len() > 0 {
			p.doc.body = manifest.Nodes{&manifest.HTML{HTML: p.String()}}
		}
	} else {
		p.finishTree()
	}
	p.index(PlainHTML(p.doc.body))
}

// render writes the file of the current scope into the stream.
func (p *page) render() {
	file := p.scope.file
	p.scope.firstHeading = len(p.doc.Headings)
	if err := file.dialect.Renderer().Render(p, file.Source, file.Root); err != nil {
		panic(err)
	}
	p.scope.endHeading = len(p.doc.Headings)
}

func (p *page) finishTree() {
	tree := p.build(0)
	p.reportUnpaired(tree)
	p.resolveChildren(tree.Root)
	dom.Repair(tree.Root)
	p.moveToScript(tree.Root)
	if path, code := p.script.Finish(); path != "" {
		p.doc.Script = &Script{Path: path, Code: code}
		p.needModule("@manifest/"+path, p.scope.file, p.scope.file.firstStatement())
	}
	p.doc.body = dom.Body(tree.Root, p.compiler.overrides)
	if p.input.Post {
		p.doc.preview = dom.Body(previewOf(tree.Root), p.compiler.overrides)
	}
}

// build returns the tree of what was written from an offset on.
func (p *page) build(from int) dom.Tree {
	tree, err := p.Build(from)
	if err != nil {
		panic(syntax.Refusal{
			At:      diag.Position{File: p.input.File},
			Message: fmt.Sprintf("elements are nested more than %d deep", dom.MaxDepth),
			Hint:    "Look for tags that are never closed.",
		})
	}
	return tree
}

func (p *page) reportUnpaired(tree dom.Tree) {
	for _, node := range tree.Unclosed {
		if at, ok := node.Pending.(*typedTag); ok && node.Kind == dom.Component && p.isKnown(node.Name, at) {
			at.report(diag.UnclosedComponent, fmt.Sprintf("<%s> is never closed", node.Name),
				fmt.Sprintf("Add </%s> within the same list item, quote or admonition, or end the tag with />.", node.Name))
		}
	}
	for _, node := range tree.Unopened {
		if at, ok := node.Pending.(*typedTag); ok && node.Kind == dom.Component {
			at.report(diag.StrayTag, fmt.Sprintf("</%s> closes nothing", node.Name), "Remove it, or add its start tag.")
		}
	}
}

// isKnown reports whether a component is imported, exported, built in or registered.
func (p *page) isKnown(name string, at *typedTag) bool {
	root := jsx.Root(name)
	return at.scope.file.bindings[root] != nil || p.compiler.provides(root)
}

// previewOf returns what lists show of a post. Several share a page there, so headings and
// footnotes lose their ids.
func previewOf(root *dom.Node) *dom.Node {
	preview := root.UpToCut()
	preview.Walk(func(node *dom.Node) {
		if node.Kind == dom.Element && (!node.Authored || dom.IsHeading(node.Name)) {
			node.Take("id")
		}
		node.Children = slices.DeleteFunc(node.Children, (*dom.Node).IsFurniture)
	})
	return preview
}

// summarize finds the title and the excerpt.
func (p *page) summarize() {
	file := p.scope.file
	first := file.Root.FirstChild()
	for omitted, ok := first.(*syntax.Omitted); ok && omitted.OpensPage; omitted, ok = first.(*syntax.Omitted) {
		first = first.NextSibling()
	}
	if heading, ok := first.(*ast.Heading); ok && heading.Level == 1 {
		p.doc.Title, p.scope.title = collapseSpace(p.plainText(heading)), heading
	}
	if p.input.Post && p.scope.title == nil {
		p.scope.title = p.repeatedTitle()
	}
	p.doc.WrittenTitle = writtenTitle(&file.File)
	p.doc.Excerpt = p.excerpt()
	if p.input.Post {
		p.doc.Words = countWords(file.Source[file.FrontMatter.Body:])
	}
}

// needModule lists a module that must be loaded before the page renders.
func (p *page) needModule(specifier string, from *file, offset int) {
	if !slices.ContainsFunc(p.doc.Modules, func(m manifest.Module) bool { return m.Specifier == specifier }) {
		p.doc.Modules = append(p.doc.Modules, manifest.Module{Specifier: specifier, File: from.Name, Line: from.At(offset).Line})
	}
}
