package syntax

import (
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// plainWords passes over a run of words in one step. Goldmark would stop at each space, to ask for a bare address.
// The tree is the same, unless a caller's extension wants to be asked there too.
type plainWords struct{}

func (p plainWords) Extend(m goldmark.Markdown) { addInlineParser(m, p, priorityFirst) }

func (plainWords) Trigger() []byte { return []byte(" ") }

func (plainWords) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, here := block.PeekLine()
	if line[0] != ' ' || here.Padding > 0 {
		return nil
	}
	// The run ends at the space before the first word that holds a sign, or before the last of the line.
	end := 0
	for i := 1; i < len(line)-1; i++ {
		c, next := line[i], line[i+1]
		if c == ' ' && next > ' ' {
			end = i
		} else if c < ' ' || util.IsPunct(c) && (next != ' ' || c != ',' && c != '.') {
			break
		}
	}
	if end == 0 {
		return nil
	}
	block.Advance(end)
	// Goldmark appends the result, so the text that has grown is taken out first.
	ast.MergeOrAppendTextSegment(parent, here.WithStop(here.Start+end))
	grown := parent.LastChild()
	parent.RemoveChild(parent, grown)
	return grown
}
