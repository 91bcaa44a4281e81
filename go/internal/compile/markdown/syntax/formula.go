package syntax

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Formulas parses TeX between dollar signs.
var Formulas goldmark.Extender = formulas{}

type formulas struct{}

func (p formulas) Extend(m goldmark.Markdown) {
	addBlockParser(m, formulaBlocks{}, priorityOrdinary)
	addInlineParser(m, p, priorityOrdinary)
}

// TeX is the source of a formula.
type TeX struct {
	// Span includes the dollar signs, and Parts are the lines between them.
	Span
	Parts   []text.Segment
	Display bool
}

// Value returns the TeX itself.
func (t *TeX) Value(source []byte) string {
	var value strings.Builder
	for _, part := range t.Parts {
		value.Write(source[part.Start:part.Stop])
	}
	return value.String()
}

// Offset returns where an offset in Value lies in the file.
func (t *TeX) Offset(inValue int) int {
	for _, part := range t.Parts {
		if inValue < part.Stop-part.Start {
			return part.Start + inValue
		}
		inValue -= part.Stop - part.Start
	}
	return t.Start
}

// TeXOf returns the source of a formula or of a code block marked math, and nil for any other node.
func TeXOf(node ast.Node, source []byte) *TeX {
	switch node := node.(type) {
	case *Formula:
		return &node.TeX
	case *FormulaBlock:
		return &node.TeX
	case *ast.FencedCodeBlock:
		if string(node.Language(source)) == "math" {
			return &TeX{Span: Span{Start: node.Pos()}, Parts: node.Lines().Sliced(0, node.Lines().Len()), Display: true}
		}
	}
	return nil
}

func (formulas) Trigger() []byte { return []byte("$") }

func (formulas) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, here := block.PeekLine()
	before, opener, closer := block.PrecendingCharacter(), "$", "$"
	switch {
	case before == '$' && !bytes.HasSuffix(block.Source()[:here.Start], []byte(`\$`)):
		return nil
	case bytes.HasPrefix(line, []byte("$$")):
		opener, closer = "$$", "$$"
	case bytes.HasPrefix(line, []byte("$`")):
		opener, closer = "$`", "`$"
	}
	lineNumber, position := block.Position()
	block.Advance(len(opener))
	node := &Formula{TeX: TeX{Span: Span{Start: here.Start}}}
	if node.readUpTo(closer, block) {
		source := block.Source()
		rest, _, _ := bytes.Cut(source[node.End:min(len(source), node.End+maxTrailingSpace)], []byte("\n"))
		value := node.Value(source)
		if strings.TrimSpace(value) != "" && !holdsMarkup.MatchString(value) && (opener != "$" || isFormula(before, value, rest)) {
			node.Display = opener == "$$" && util.IsBlank(rest) && startsLine(node, block)
			return node
		}
	}
	block.SetPosition(lineNumber, position)
	return nil
}

const maxTrailingSpace = 80

func startsLine(node *Formula, block text.Reader) bool {
	before := bytes.TrimRight(block.Source()[:node.Start], " \t>-*+.0123456789")
	return len(before) == 0 || before[len(before)-1] == '\n'
}

// readUpTo takes the text before a closer, which must be the next dollar sign or backtick, so that no text is read twice.
func (t *TeX) readUpTo(closer string, block text.Reader) bool {
	for line, here := block.PeekLine(); line != nil; line, here = block.PeekLine() {
		for i := 0; i < len(line); i++ {
			switch c := line[i]; {
			case c == '\\':
				i++
			case bytes.HasPrefix(line[i:], []byte(closer)):
				end := here.Start - here.Padding + i
				t.Parts, t.End = append(t.Parts, text.NewSegment(min(here.Start, end), end)), end+len(closer)
				block.Advance(i + len(closer))
				return true
			// Within a longer closer, TeX may have $…$ inside \text{}.
			case c == '`', c == '$' && closer == "$":
				return false
			}
		}
		t.Parts = append(t.Parts, here)
		block.AdvanceLine()
	}
	return false
}

var (
	// holdsMarkup matches a comment, an end tag or the end of a link, of which a formula would take only a part.
	holdsMarkup = regexp.MustCompile(`<!--|\{/[*_\\]|</[A-Za-z]|^[^\[]*\]\(`)
	texCommand  = regexp.MustCompile(`\\[A-Za-z]{2}|\^`)
	priceInText = regexp.MustCompile(`^\d[\d.,]*\s+\(?[A-Za-z]{2}[^\\^_=]*$`)
)

// isFormula tells TeX between single dollar signs from prices and shell variables.
func isFormula(before rune, value string, rest []byte) bool {
	var after byte
	if len(rest) > 0 {
		after = rest[0]
	}
	first, last := value[0], value[len(value)-1]
	switch {
	case '0' <= before && before <= '9', 'A' <= before && before <= 'Z' && util.IsNumeric(first), util.IsNumeric(after), priceInText.MatchString(value):
		return false
	case util.IsSpace(first) || util.IsSpace(last):
		return util.IsSpace(first) && util.IsSpace(last) && texCommand.MatchString(value)
	case after == '{', 'A' <= after && after <= 'Z', util.IsAlphaNumeric(after) && strings.IndexByte("/:-_.,=", last) >= 0:
		// $HOME/$dir and ${a}${b}, but not $n$th.
		return texCommand.MatchString(value)
	}
	return true
}

// formulaBlocks parses the lines from one that starts with $$ to one that ends with it.
type formulaBlocks struct{ blockDefaults }

func (formulaBlocks) Trigger() []byte { return []byte("$") }

func (p formulaBlocks) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	const fence = "$$"
	line, start := restOfLine(reader)
	if !bytes.HasPrefix(line, []byte(fence)) {
		return nil, parser.NoChildren
	}
	inside, rest, closed := bytes.Cut(reader.Source()[start+len(fence):], []byte(fence))
	rest, _, _ = bytes.Cut(rest, []byte("\n"))
	// A sentence may start with $$ too, so only a fence on a line of its own reaches beyond a paragraph.
	if !closed || !util.IsBlank(rest) || util.IsBlank(inside) || holdsComment(inside) || len(line) > len(fence) && blankLine.Match(inside) {
		return nil, parser.NoChildren
	}
	node := &FormulaBlock{TeX: TeX{Span: Span{Start: start, End: start + len(inside) + 2*len(fence)}, Display: true}}
	p.Continue(node, reader, nil)
	return node, parser.NoChildren
}

func holdsComment(text []byte) bool {
	return bytes.Contains(text, []byte("<!--")) || bytes.Contains(text, []byte("{/*"))
}

func (formulaBlocks) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	block := node.(*FormulaBlock)
	_, line := reader.Position()
	if line.Start >= block.End {
		return parser.Close
	}
	if start, end := max(line.Start, block.Start+len("$$")), min(line.Stop, block.End-len("$$")); start < end {
		block.Parts = append(block.Parts, text.NewSegment(start, end))
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// Formula is TeX within a line of text.
type Formula struct {
	ast.BaseInline
	TeX
}

// FormulaBlock is TeX on lines of its own.
type FormulaBlock struct {
	ast.BaseBlock
	TeX
}

// Their kinds.
var (
	KindFormula      = ast.NewNodeKind("InlineFormula")
	KindFormulaBlock = ast.NewNodeKind("FormulaBlock")
)

// Kind implements ast.Node.
func (*Formula) Kind() ast.NodeKind { return KindFormula }

// Dump implements ast.Node.
func (n *Formula) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Kind implements ast.Node.
func (*FormulaBlock) Kind() ast.NodeKind { return KindFormulaBlock }

// Dump implements ast.Node.
func (n *FormulaBlock) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
