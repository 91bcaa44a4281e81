package syntax

import (
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
)

// paragraphSplitter takes out of paragraphs what cannot be in one: block elements, and components
// that end elsewhere. As in MDX, what is left is a paragraph only if it has text of its own.
type paragraphSplitter struct{}

func (p paragraphSplitter) Extend(m goldmark.Markdown) { addTransformer(m, p, priorityFirst) }

// noteMixed records a block that has tags, expressions or comments among its inlines.
func (f *File) noteMixed(block ast.Node) {
	if mixed := f.tags.mixed; len(mixed) == 0 || mixed[len(mixed)-1] != block {
		f.tags.mixed = append(mixed, block)
	}
}

func (paragraphSplitter) Transform(_ *ast.Document, reader text.Reader, pc parser.Context) {
	for _, block := range fileOf(pc, reader).tags.mixed {
		if kind := block.Kind(); (kind == ast.KindParagraph || kind == KindFlow) && block.Parent() != nil {
			split(block, reader.Source())
		}
	}
}

func split(block ast.Node, source []byte) {
	var inlines []ast.Node
	for child := block.FirstChild(); child != nil; child = child.NextSibling() {
		inlines = append(inlines, child)
	}
	emit := func(nodes []ast.Node, hasText bool) {
		if len(nodes) == 0 {
			return
		}
		var part ast.Node = &Flow{}
		if hasText {
			part = ast.NewParagraph()
		}
		for _, node := range nodes {
			part.AppendChild(part, node)
		}
		block.Parent().InsertBefore(block.Parent(), block, part)
	}

	partners := pairTags(inlines)
	runStart, hasText := 0, false
	for i := 0; i < len(inlines); {
		next := max(i, partners[i]) + 1
		switch node := inlines[i].(type) {
		case *Tag:
			if standsApart(node) {
				emit(inlines[runStart:i], hasText)
				emit(inlines[i:next], false)
				runStart, hasText = next, false
			}
		case *Expression, *Comment:
		default:
			hasText = hasText || !IsSpace(node, source)
		}
		i = next
	}
	emit(inlines[runStart:], hasText)
	block.Parent().RemoveChild(block.Parent(), block)
}

func standsApart(tag *Tag) bool {
	if dom.IsBlock(tag.Name) || dom.IsBlockComponent(tag.Name) {
		return true
	}
	return !tag.Paired && !tag.SelfClosing && (tag.Name == "" || jsx.IsComponent(tag.Name))
}

// pairTags gives, for each start tag, the index of its end tag, or 0.
func pairTags(inlines []ast.Node) []int {
	partners := make([]int, len(inlines))
	open := map[string][]int{}
	for i, node := range inlines {
		tag, ok := node.(*Tag)
		if !ok || tag.SelfClosing {
			continue
		}
		if starts := open[tag.Name]; !tag.Closing {
			open[tag.Name] = append(starts, i)
		} else if last := len(starts) - 1; last >= 0 {
			partners[starts[last]], open[tag.Name] = i, starts[:last]
			inlines[starts[last]].(*Tag).Paired = true
		}
	}
	return partners
}
