package syntax

import (
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/guess"
)

// codeIndent is the indentation that makes code in CommonMark.
const codeIndent = 4

// indentation reads an indented block as Markdown, if guess.IndentedProse says so of its first line.
type indentation struct{ blockDefaults }

func (p indentation) Extend(m goldmark.Markdown) { addBlockParser(m, p, priorityBeforeCode) }

func (indentation) Trigger() []byte             { return nil }
func (indentation) CanAcceptIndentedLine() bool { return true }

func (indentation) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	whole, _ := reader.PeekLine()
	indent, _ := util.IndentWidth(whole, reader.LineOffset())
	if indent < codeIndent || util.IsBlank(whole) {
		return nil, parser.NoChildren
	}
	file := fileOf(pc, reader)
	line, start := restOfLine(reader)
	below := min(file.lineEnd(start)+1, len(file.Source))
	last := pc.LastOpenedBlock().Node
	if !guess.IndentedProse(guess.IndentedLine{
		Text: line, Below: file.Source[below:file.lineEnd(below)],
		OpensComponent: file.leadingComponent(line) != "", InTag: file.isInTag(start), InProse: parent.Kind() == KindIndented,
		InParagraph: last != nil && ast.IsParagraph(last), CodeIsRare: file.isMDXFile() || parent.Kind() == KindAdmonition,
	}) {
		return nil, parser.NoChildren
	}
	node := &Indented{width: indent - indent%codeIndent}
	skipIndent(reader, node.width)
	return node, parser.HasChildren
}

func (indentation) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	width := node.(*Indented).width
	line, _ := reader.PeekLine()
	indent, _ := util.IndentWidth(line, reader.LineOffset())
	if indent < width && !util.IsBlank(line) && !inVerbatimBlock(reader, pc) {
		return parser.Close
	}
	skipIndent(reader, min(indent, width))
	return parser.Continue | parser.HasChildren
}

func skipIndent(reader text.Reader, width int) {
	line, _ := reader.PeekLine()
	if pos, padding := util.IndentPosition(line, reader.LineOffset(), width); pos > 0 {
		reader.AdvanceAndSetPadding(pos, padding)
	}
}

// Indented holds Markdown that is indented only for readability.
type Indented struct {
	ast.BaseBlock
	width int
}

// KindIndented is its kind.
var KindIndented = ast.NewNodeKind("Indented")

// Kind implements ast.Node.
func (*Indented) Kind() ast.NodeKind { return KindIndented }

// Dump implements ast.Node.
func (n *Indented) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
