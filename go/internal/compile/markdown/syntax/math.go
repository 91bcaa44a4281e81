package syntax

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// formulas keeps TeX between dollar signs as it was typed. Read as Markdown, it would lose its
// backslashes, braces and asterisks. It comes last, so that a caller's extension can typeset it.
type formulas struct{}

func (formulas) Extend(m goldmark.Markdown) {
	addBlockParser(m, displayFormula{}, priorityLast)
	addInlineParser(m, inlineFormula{}, priorityLast)
}

const formulaFence = "$$"

type displayFormula struct{ blockDefaults }

func (displayFormula) Trigger() []byte { return []byte("$") }

// A second fence must follow before any blank line, so that a stray one takes nothing with it.
var fencedFormula = regexp.MustCompile(`^\$\$[ \t]*\n(?:[ \t>]*[^\s>].*\n)+?[ \t>]*\$\$[ \t]*(?:\n|$)`)

func (displayFormula) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, start := restOfLine(reader)
	if string(line) != formulaFence {
		return nil, parser.NoChildren
	}
	length := len(fencedFormula.Find(reader.Source()[start:]))
	if length == 0 {
		return nil, parser.NoChildren
	}
	node := &Formula{end: start + length}
	node.takeLine(reader)
	return node, parser.NoChildren
}

func (displayFormula) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	formula := node.(*Formula)
	if _, line := reader.Position(); line.Start >= formula.end {
		return parser.Close
	}
	formula.takeLine(reader)
	return parser.Continue | parser.NoChildren
}

func (n *Formula) takeLine(reader text.Reader) {
	line, start := restOfLine(reader)
	if previous, ok := n.LastChild().(*ast.Text); ok {
		previous.Segment.ForceNewline = true
	}
	n.AppendChild(n, ast.NewRawTextSegment(text.NewSegment(start, start+len(line))))
	reader.AdvanceToEOL()
}

type inlineFormula struct{}

func (inlineFormula) Trigger() []byte { return []byte("$") }

var (
	dollarSpan = regexp.MustCompile("^(?:\\$\\$[^$`]+\\$\\$|\\$[^\\s$`{](?:[^$`]*[^\\s$`\\\\])?\\$)")
	// texSign tells a formula from prices and shell variables.
	texSign = regexp.MustCompile(`\\[A-Za-z]{2}|\^|_\{`)
)

func (inlineFormula) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, here := block.PeekLine()
	span := dollarSpan.Find(line)
	// A heading's id comes from its text as Markdown reads it.
	if parent.Kind() == ast.KindHeading || !texSign.Match(span) || bytes.Contains(span, []byte("](")) ||
		len(span) < len(line) && util.IsAlphaNumeric(line[len(span)]) {
		return nil
	}
	block.Advance(len(span))
	return ast.NewRawTextSegment(text.NewSegment(here.Start, here.Start+len(span)))
}
