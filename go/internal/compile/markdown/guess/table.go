package guess

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// RaggedTables runs ahead of goldmark's tables, and loses nothing where a line has too many cells.
// GitHub drops those of a row, and leaves as text a table whose header is wider than its rule.
type RaggedTables struct{}

type raggedTables struct{ parser.ParagraphTransformer }

// Extend implements goldmark.Extender.
func (RaggedTables) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithParagraphTransformers(
		util.Prioritized(raggedTables{extension.NewTableParagraphTransformer()}, priorityBeforeTables)))
}

var tableRule = regexp.MustCompile(`^\s*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?)?\s*$`)

func (t raggedTables) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	source, lines := reader.Source(), paragraph.Lines()
	rule := 1
	for rule < lines.Len() && !isTableRule(lines.At(rule), source) {
		rule++
	}
	if rule >= lines.Len() {
		return
	}
	rows := slices.Delete(slices.Clone(lines.Sliced(rule-1, lines.Len())), 1, 2)
	header, width := cellsOf(rows[0], source, false), len(cellsOf(lines.At(rule), source, false))
	if len(header) > width {
		lines.Set(rule-1, rows[0].WithStop(header[width].Start))
		width = max(width, len(cellsOf(rows[0], source, true)))
	}
	parent, following := paragraph.Parent(), paragraph.NextSibling()
	t.ParagraphTransformer.Transform(paragraph, reader, pc)
	made := parent.LastChild()
	if following != nil {
		made = following.PreviousSibling()
	}
	table, ok := made.(*extast.Table)
	if !ok {
		lines.Set(rule-1, rows[0])
		return
	}
	if table.ChildCount() != len(rows) {
		return
	}
	table.Alignments = append(table.Alignments, slices.Repeat([]extast.Alignment{extast.AlignNone}, max(0, width-len(table.Alignments)))...)
	for i, row := 0, table.FirstChild(); row != nil; i, row = i+1, row.NextSibling() {
		fitRow(row, rows[i], table.Alignments, source)
	}
}

func isTableRule(line text.Segment, source []byte) bool {
	value := source[line.Start:line.Stop]
	return bytes.IndexByte(value, '|') >= 0 && tableRule.Match(value)
}

// fitRow gives a row a cell for each column. In a line with too many, a pipe within code is code, and
// the last cell takes whatever is still left over.
func fitRow(row ast.Node, line text.Segment, columns []extast.Alignment, source []byte) {
	// A row with a pipe at each end and no more than it needs, as most are, fits already.
	if value := bytes.TrimSpace(line.Value(source)); row.ChildCount() == len(columns) && bytes.Count(value, []byte("|")) <= len(columns)+1 &&
		bytes.HasPrefix(value, []byte("|")) && bytes.HasSuffix(value, []byte(" |")) {
		return
	}
	cells := cellsOf(line, source, false)
	if len(cells) <= len(columns) && row.ChildCount() == len(columns) {
		return
	}
	if len(cells) > len(columns) {
		cells = cellsOf(line, source, true)
	}
	if last := len(columns) - 1; len(cells) > len(columns) {
		for _, extra := range cells[last+1:] {
			if !util.IsBlank(extra.Value(source)) {
				cells[last].Stop = extra.Stop
			}
		}
	}
	cell := row.FirstChild()
	for i, alignment := range columns {
		if cell == nil {
			cell = extast.NewTableCell()
			row.AppendChild(row, cell)
		}
		cell.(*extast.TableCell).Alignment = alignment
		if cell.Lines().Clear(); i < len(cells) {
			content := cells[i].TrimLeftSpace(source)
			cell.Lines().Append(content.TrimRightSpace(source))
		}
		cell = cell.NextSibling()
	}
}

// cellsOf splits a line at its pipes, but for those that are escaped and, if asked, those in code.
func cellsOf(line text.Segment, source []byte, skipCode bool) (cells []text.Segment) {
	line = line.TrimLeftSpace(source)
	line = line.TrimRightSpace(source)
	start := line.Start
	for i := start; i < line.Stop; i++ {
		switch {
		case source[i] == '`' && skipCode:
			i += bytes.IndexByte(source[i+1:line.Stop], '`') + 1
		case source[i] != '|':
		case i == line.Start:
			start++
		case source[i-1] != '\\':
			cells, start = append(cells, text.NewSegment(start, i)), i+1
		}
	}
	if start < line.Stop {
		cells = append(cells, text.NewSegment(start, line.Stop))
	}
	return cells
}
