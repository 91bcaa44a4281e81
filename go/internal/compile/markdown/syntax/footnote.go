package syntax

import (
	"maps"
	"slices"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Footnotes is goldmark's extension, and also hides each footnote that the text does not lead to.
// Goldmark shows one that only an unused footnote refers to.
var Footnotes goldmark.Extender = footnotes{}

type footnotes struct{ parser.BlockParser }

func (footnotes) Extend(m goldmark.Markdown) {
	// The numbers are goldmark's own.
	p := footnotes{extension.NewFootnoteBlockParser()}
	addBlockParser(m, p, 999)
	addInlineParser(m, extension.NewFootnoteParser(), 101)
	addTransformer(m, p, priorityFirst-1)
	addTransformer(m, extension.NewFootnoteASTTransformer(), 999)
}

func (p footnotes) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, line := reader.Position()
	node, state := p.BlockParser.Open(parent, reader, pc)
	if node != nil {
		file := fileOf(pc, reader)
		if file.footnoteEnds == nil {
			file.footnoteEnds = map[*extast.Footnote]int{}
		}
		file.footnoteEnds[node.(*extast.Footnote)] = line.Stop
	}
	return node, state
}

func (p footnotes) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	content, line := reader.PeekLine()
	state := p.BlockParser.Continue(node, reader, pc)
	if state&parser.Continue != 0 && !util.IsBlank(content) {
		fileOf(pc, reader).footnoteEnds[node.(*extast.Footnote)] = line.Stop
	}
	return state
}

// Close takes a footnote out of any other first. Goldmark would put the list of them all inside that one.
func (p footnotes) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	for outer := node.Parent(); outer != nil; outer = outer.Parent() {
		if outer.Kind() == extast.KindFootnote {
			outer.Parent().InsertBefore(outer.Parent(), outer, node)
		}
	}
	p.BlockParser.Close(node, reader, pc)
}

func (footnotes) Transform(root *ast.Document, reader text.Reader, pc parser.Context) {
	file := fileOf(pc, reader)
	if len(file.footnoteEnds) == 0 {
		return
	}
	byIndex := map[int]*extast.Footnote{}
	for footnote := range file.footnoteEnds {
		byIndex[footnote.Index] = footnote
	}
	used, links := map[int]bool{}, footnoteLinks(root)
	for i := 0; i < len(links); i++ {
		if index := links[i].Index; !used[index] {
			used[index], links = true, append(links, footnoteLinks(byIndex[index])...)
		}
	}
	numbers := map[int]int{}
	for i, index := range slices.Sorted(maps.Keys(used)) {
		numbers[index] = i + 1
	}
	for _, link := range links {
		link.Index = numbers[link.Index]
	}
	for footnote, end := range file.footnoteEnds {
		if list, ok := footnote.Parent().(*extast.FootnoteList); ok {
			list.Count = len(used)
		}
		if used[footnote.Index] {
			footnote.Index = numbers[footnote.Index]
			continue
		}
		footnote.Index = -1
		for _, link := range footnoteLinks(footnote) {
			link.Index = -1
		}
		// The last lines of a paragraph need no indentation.
		WalkBlocks(footnote, func(block ast.Node) bool {
			if lines := block.Lines(); lines.Len() > 0 {
				end = max(end, lines.At(lines.Len()-1).Stop)
			}
			return true
		})
		file.hide(Span{Start: footnote.Pos(), End: file.lineEnd(end - 1)})
	}
}

// footnoteLinks returns the references below a node, but for those in the list of footnotes.
func footnoteLinks(parent ast.Node) (links []*extast.FootnoteLink) {
	_ = ast.Walk(parent, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if link, ok := node.(*extast.FootnoteLink); ok && entering {
			links = append(links, link)
		} else if node.Kind() == extast.KindFootnoteList {
			return ast.WalkSkipChildren, nil
		}
		return ast.WalkContinue, nil
	})
	return links
}
