package guess

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	gmrenderer "github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Formulas keeps TeX between dollar signs as it was typed. Read as Markdown, it would lose its
// backslashes, braces and asterisks. It comes last, so that another extension can typeset it.
type Formulas struct{}

// Extend implements goldmark.Extender.
func (Formulas) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(
		parser.WithBlockParsers(util.Prioritized(displayFormula{}, priorityLast)),
		parser.WithInlineParsers(util.Prioritized(inlineFormula{}, priorityLast)),
	)
	m.Renderer().AddOptions(gmrenderer.WithNodeRenderers(util.Prioritized(displayFormula{}, priorityLast)))
}

// formula is lines of TeX between two lines of $$. Its children are those lines, as raw text.
type formula struct {
	ast.BaseBlock
	end int
}

var kindFormula = ast.NewNodeKind("Formula")

func (*formula) Kind() ast.NodeKind              { return kindFormula }
func (n *formula) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

func (n *formula) takeLine(reader text.Reader) {
	if previous, ok := n.LastChild().(*ast.Text); ok {
		previous.Segment.ForceNewline = true
	}
	n.AppendChild(n, ast.NewRawTextSegment(trimmedLine(reader)))
	reader.AdvanceToEOL()
}

func trimmedLine(reader text.Reader) text.Segment {
	_, line := reader.Position()
	line = line.TrimLeftSpace(reader.Source())
	return line.TrimRightSpace(reader.Source())
}

type displayFormula struct{}

func (displayFormula) Trigger() []byte                             { return []byte("$") }
func (displayFormula) Close(ast.Node, text.Reader, parser.Context) {}
func (displayFormula) CanInterruptParagraph() bool                 { return true }
func (displayFormula) CanAcceptIndentedLine() bool                 { return false }

// A second fence must follow before any blank line, so that a stray one takes nothing with it.
var fencedFormula = regexp.MustCompile(`^\$\$[ \t]*\n(?:[ \t>]*[^\s>].*\n)+?[ \t>]*\$\$[ \t]*(?:\n|$)`)

func (displayFormula) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	start := trimmedLine(reader).Start
	length := len(fencedFormula.Find(reader.Source()[start:]))
	if length == 0 {
		return nil, parser.NoChildren
	}
	node := &formula{end: start + length}
	node.takeLine(reader)
	return node, parser.NoChildren
}

func (displayFormula) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	block := node.(*formula)
	if _, line := reader.Position(); line.Start >= block.end {
		return parser.Close
	}
	block.takeLine(reader)
	return parser.Continue | parser.NoChildren
}

func (displayFormula) RegisterFuncs(registry gmrenderer.NodeRendererFuncRegisterer) {
	registry.Register(kindFormula, func(w util.BufWriter, _ []byte, _ ast.Node, entering bool) (ast.WalkStatus, error) {
		tag := "</p>\n"
		if entering {
			tag = "<p>"
		}
		_, err := w.WriteString(tag)
		return ast.WalkContinue, err
	})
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
