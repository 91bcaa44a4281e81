package syntax

import (
	"bytes"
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

// maxFootnoteLabel is CommonMark's limit for a label.
const maxFootnoteLabel = 999

type footnotes struct{ parser.BlockParser }

func (footnotes) Extend(m goldmark.Markdown) {
	// The numbers are goldmark's own.
	p := footnotes{extension.NewFootnoteBlockParser()}
	addBlockParser(m, p, 999)
	addInlineParser(m, footnoteLinkParser{extension.NewFootnoteParser()}, 101)
	addTransformer(m, p, priorityFirst-1)
	addTransformer(m, extension.NewFootnoteASTTransformer(), 999)
}

func (p footnotes) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, line := reader.Position()
	node, state := p.BlockParser.Open(parent, reader, pc)
	if node != nil {
		file := fileOf(pc, reader)
		if file.footnoteEnds == nil {
			file.footnoteEnds, file.footnoteLabels = map[*extast.Footnote]int{}, map[string]*extast.Footnote{}
		}
		footnote := node.(*extast.Footnote)
		file.footnoteEnds[footnote] = line.Stop
		if label := string(footnote.Ref); file.footnoteLabels[label] == nil {
			file.footnoteLabels[label] = footnote
		}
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

// footnoteLinkParser spares goldmark's a search through the list of footnotes for each reference.
type footnoteLinkParser struct{ parser.InlineParser }

func (p footnoteLinkParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	rest, ok := bytes.CutPrefix(bytes.TrimPrefix(line, []byte("!")), []byte("[^"))
	if !ok {
		return nil
	}
	label, _, _ := bytes.Cut(rest[:min(len(rest), maxFootnoteLabel)], []byte("]"))
	if footnote := fileOf(pc, reader).footnoteLabels[string(label)]; footnote != nil {
		putFirst(footnote)
	} else if !bytes.Contains(label, []byte(`\`)) {
		return nil
	}
	return p.InlineParser.Parse(parent, reader, pc)
}

func putFirst(node ast.Node) {
	if list := node.Parent(); list != nil && list.FirstChild() != node {
		list.InsertBefore(list, list.FirstChild(), node)
	}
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
		// Goldmark sorts by insertion, which is quick only on a list in reverse.
		putFirst(byIndex[index])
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
