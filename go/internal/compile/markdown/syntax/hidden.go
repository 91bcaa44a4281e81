package syntax

import (
	"bytes"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
)

// Span is a stretch of a file, from Start up to End.
type Span = jsx.Span

// hide records source that the page does not show.
func (f *File) hide(spans ...Span) { f.Hidden = append(f.Hidden, spans...) }

// lineEnd returns the offset of the line break that ends the line of an offset, or the end of the file.
func (f *File) lineEnd(offset int) int {
	if i := bytes.IndexByte(f.Source[offset:], '\n'); i >= 0 {
		return offset + i
	}
	return len(f.Source)
}

// hideUnusedDefinitions hides each link definition that no link uses, such as [//]: # (a note).
func (f *File) hideUnusedDefinitions(pc parser.Context) {
	if len(pc.References()) == 0 {
		return
	}
	var definitions []*ast.LinkReferenceDefinition
	used := map[string]bool{}
	use := func(reference *ast.ReferenceLink) {
		if reference != nil {
			used[util.ToLinkReference(reference.Value)] = true
		}
	}
	_ = ast.Walk(f.Root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch node := node.(type) {
		case *ast.LinkReferenceDefinition:
			if entering {
				definitions = append(definitions, node)
			}
		case *ast.Link:
			use(node.Reference)
		case *ast.Image:
			use(node.Reference)
		}
		return ast.WalkContinue, nil
	})
	// Of several with one label, the first counts.
	slices.SortFunc(definitions, func(a, b *ast.LinkReferenceDefinition) int { return a.Pos() - b.Pos() })
	for _, definition := range definitions {
		if label := util.ToLinkReference(definition.Label); used[label] {
			delete(used, label)
		} else {
			f.hide(Span{Start: definition.Pos(), End: definition.Lines().At(definition.Lines().Len() - 1).Stop})
		}
	}
}
