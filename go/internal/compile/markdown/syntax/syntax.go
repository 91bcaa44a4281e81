// Package syntax teaches goldmark what Docusaurus adds to Markdown, one extension for each addition.
//
// Tags are parsed as separate nodes, as CommonMark does with raw HTML, and are paired only once the
// page is a tree. So they may open and close anywhere, and no mistake in them can stop a parse.
package syntax

import (
	"bytes"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/guess"
)

// Priorities, lowest first. They are placed around goldmark's own, which run from 100 to 1000.
const (
	priorityFirst          = -10
	priorityBeforeInlines  = 50
	priorityAfterHeadingID = 60
	priorityBeforeCode     = 450
	priorityAfterLinks     = 350
	priorityOrdinary       = 850
	priorityLast           = 2000
)

// New returns a goldmark that reads MDX or, if mdx is false, Markdown with raw HTML. It has the
// syntax of Octavo's features, and then the caller's extensions.
func New(mdx bool, features, extensions []goldmark.Extender) goldmark.Markdown {
	own := append([]goldmark.Extender{
		frontMatter{decode: len(extensions) > 0}, nestingLimit{}, extension.Strikethrough,
		headingIDs{mdx}, comments{mdx}, unreadText{}, paragraphSplitter{}, mdxCodeBlocks{},
	}, features...)
	if len(extensions) == 0 {
		own = append(own, plainWords{})
	}
	blocks, inlines := parser.DefaultBlockParsers(), parser.DefaultInlineParsers()
	if mdx {
		own = append(append(own, statements{}, tags{}, indentation{}), guess.Extensions...)
		blocks, inlines = mdxBlockParsers(), without(inlines, parser.NewRawHTMLParser())
	}
	return goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(blocks...),
			parser.WithInlineParsers(inlines...),
			parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		)),
		goldmark.WithExtensions(own...),
		goldmark.WithExtensions(extensions...),
	)
}

func mdxBlockParsers() []util.PrioritizedValue {
	blocks := without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())
	for i, block := range blocks {
		switch block.Value {
		case parser.NewListParser():
			blocks[i].Value = listInTag{parser.NewListParser()}
		case parser.NewFencedCodeBlockParser():
			blocks[i].Value = looseFence{parser.NewFencedCodeBlockParser()}
		}
	}
	return blocks
}

func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return util.PrioritizedSlice(parsers).Remove(unwanted)
}

func addBlockParser(m goldmark.Markdown, p parser.BlockParser, priority int) {
	m.Parser().AddOptions(parser.WithBlockParsers(util.Prioritized(p, priority)))
}

func addInlineParser(m goldmark.Markdown, p parser.InlineParser, priority int) {
	m.Parser().AddOptions(parser.WithInlineParsers(util.Prioritized(p, priority)))
}

func addTransformer(m goldmark.Markdown, t parser.ASTTransformer, priority int) {
	m.Parser().AddOptions(parser.WithASTTransformers(util.Prioritized(t, priority)))
}

// blockDefaults holds the usual answers of a block parser.
type blockDefaults struct{}

func (blockDefaults) Close(ast.Node, text.Reader, parser.Context) {}
func (blockDefaults) CanInterruptParagraph() bool                 { return true }
func (blockDefaults) CanAcceptIndentedLine() bool                 { return false }

// Continue takes lines until the end of a span.
func (blockDefaults) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	if _, line := reader.Position(); line.Start >= node.(*Omitted).End {
		return parser.Close
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// omit opens a block that shows nothing, from the current line to the offset end.
func omit(reader text.Reader, end int) (*Omitted, parser.State) {
	_, line := reader.Position()
	reader.AdvanceToEOL()
	return &Omitted{Start: line.Start, End: max(end, line.Stop)}, parser.NoChildren
}

// restOfLine returns the current line without its indentation or line break, and where that starts.
func restOfLine(reader text.Reader) (rest []byte, start int) {
	_, line := reader.Position()
	source := reader.Source()
	for start = line.Start; start < line.Stop && (source[start] == ' ' || source[start] == '\t'); {
		start++
	}
	// util.TrimRightSpace also trims \v and \f, and so would empty a line that util.IsBlank holds to have text.
	return bytes.TrimRight(source[start:line.Stop], " \t\r\n"), start
}

// advanceTo moves a reader of inlines to an offset in its block.
func advanceTo(block text.Reader, offset int) {
	_, here := block.Position()
	for ; here.Stop < offset; _, here = block.Position() {
		block.AdvanceLine()
	}
	block.Advance(offset - here.Start + here.Padding)
}

// runOf counts the bytes c that text starts with.
func runOf(text []byte, c byte) (n int) {
	for n < len(text) && text[n] == c {
		n++
	}
	return n
}

// inVerbatimBlock reports whether the current line belongs to code, or to a construct that began on
// an earlier line. No container may end there.
func inVerbatimBlock(reader text.Reader, pc parser.Context) bool {
	_, line := reader.Position()
	switch block := pc.LastOpenedBlock().Node.(type) {
	case *ast.FencedCodeBlock:
		return true
	case *FormulaBlock:
		return line.Start < block.End
	case *Flow:
		return line.Start < block.end
	case *Omitted:
		return line.Start < block.End
	}
	return false
}

// Omitted is lines that show nothing: front matter, imports, or the fences of an mdx-code-block.
type Omitted struct {
	ast.BaseBlock
	Start, End int
	// OpensPage is set for those that may precede a page's title.
	OpensPage bool
}

// KindOmitted is its kind.
var KindOmitted = ast.NewNodeKind("Omitted")

// Kind implements ast.Node.
func (*Omitted) Kind() ast.NodeKind { return KindOmitted }

// Dump implements ast.Node.
func (n *Omitted) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
