package syntax

import (
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// RawHTML is HTML that a file in the format md holds, without the margins of its lists and quotes.
type RawHTML struct {
	Text  []byte
	lines []text.Segment
	// ends holds where each line ends in Text.
	ends []int
}

// RawHTML returns the text of an *ast.HTMLBlock or an *ast.RawHTML.
func (f *File) RawHTML(node ast.Node) (raw RawHTML) {
	switch node := node.(type) {
	case *ast.RawHTML:
		raw.lines = node.Segments.Sliced(0, node.Segments.Len())
	case *ast.HTMLBlock:
		if raw.lines = node.Lines().Sliced(0, node.Lines().Len()); node.HasClosure() {
			raw.lines = append(slices.Clip(raw.lines), node.ClosureLine)
		}
	}
	for _, line := range raw.lines {
		raw.Text = append(raw.Text, line.Value(f.Source)...)
		raw.ends = append(raw.ends, len(raw.Text))
	}
	return raw
}

// Offset returns where a byte of Text lies in the file.
func (r RawHTML) Offset(index int) int {
	line, _ := slices.BinarySearch(r.ends, index+1)
	return max(r.lines[line].Start, r.lines[line].Stop-(r.ends[line]-index))
}
