package syntax

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Variables holds the text that each {{name}} stands for. As an extension, it fills prose and inline code.
type Variables map[string]string

const variablePattern = `\{\{ ?([^{}\s]+) ?\}\}`

var (
	anyVariable     = regexp.MustCompile(variablePattern)
	leadingVariable = regexp.MustCompile(`^` + variablePattern)
)

// Use is a declared variable in a text.
type Use struct {
	Span
	Value string
	// InProse is set where Markdown would read the value as markup.
	InProse bool
}

// UsesIn finds the declared variables in a text that starts at an offset.
func (v Variables) UsesIn(text string, offset int) (uses []Use) {
	if len(v) == 0 || !strings.Contains(text, "{{") {
		return nil
	}
	for _, match := range anyVariable.FindAllStringSubmatchIndex(text, -1) {
		if value, ok := v[text[match[2]:match[3]]]; ok {
			uses = append(uses, Use{Span: Span{Start: offset + match[0], End: offset + match[1]}, Value: value})
		}
	}
	return uses
}

// Fill replaces the declared variables in plain text.
func (v Variables) Fill(text string) string {
	uses := v.UsesIn(text, 0)
	if uses == nil {
		return text
	}
	var filled strings.Builder
	from := 0
	for _, use := range uses {
		filled.WriteString(text[from:use.Start])
		filled.WriteString(use.Value)
		from = use.End
	}
	return filled.String() + text[from:]
}

// Extend implements goldmark.Extender.
func (v Variables) Extend(m goldmark.Markdown) {
	addInlineParser(m, variableParser{v}, priorityFirst)
	addTransformer(m, variableParser{v}, priorityOrdinary)
}

type variableParser struct{ values Variables }

func (variableParser) Trigger() []byte { return []byte("{") }

func (p variableParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, here := block.PeekLine()
	match := leadingVariable.FindSubmatch(line)
	if match == nil {
		return nil
	}
	value, ok := p.values[string(match[1])]
	if !ok {
		return nil
	}
	block.Advance(len(match[0]))
	file := fileOf(pc, block)
	file.Variables = append(file.Variables, Use{Span: Span{Start: here.Start, End: here.Start + len(match[0])}, Value: value, InProse: true})
	return NewVerbatim(value)
}

// Transform fills inline code.
func (p variableParser) Transform(root *ast.Document, reader text.Reader, pc parser.Context) {
	file := fileOf(pc, reader)
	var spans []ast.Node
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering && node.Kind() == ast.KindCodeSpan {
			spans = append(spans, node)
		}
		return ast.WalkContinue, nil
	})
	for _, span := range spans {
		before := len(file.Variables)
		for child := span.FirstChild(); child != nil; child = child.NextSibling() {
			if part, ok := child.(*ast.Text); ok {
				file.Variables = append(file.Variables, p.values.UsesIn(string(file.Source[part.Segment.Start:part.Segment.Stop]), part.Segment.Start)...)
			}
		}
		if len(file.Variables) > before {
			filled := &FilledCode{}
			filled.AppendChild(filled, NewVerbatim(p.values.Fill(PlainText(span, file.Source, nil))))
			span.Parent().ReplaceChild(span.Parent(), span, filled)
		}
	}
}

// FilledCode is inline code that had variables. Goldmark's own can hold only stretches of the source.
type FilledCode struct{ ast.BaseInline }

// KindFilledCode is its kind.
var KindFilledCode = ast.NewNodeKind("FilledCode")

// Kind implements ast.Node.
func (*FilledCode) Kind() ast.NodeKind { return KindFilledCode }

// Dump implements ast.Node.
func (n *FilledCode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
