package syntax

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

var styles = map[string]string{
	"note": "note", "secondary": "note",
	"tip": "tip", "success": "tip",
	"info": "info", "important": "info",
	"warning": "warning", "caution": "warning",
	"danger": "danger",
}

// AdmonitionStyle returns the style of a keyword. One that is unknown looks like info, as in Docusaurus.
func AdmonitionStyle(keyword string) (style string, known bool) {
	if style, known = styles[strings.ToLower(keyword)]; !known {
		style = "info"
	}
	return style, known
}

// Admonitions parses :::tip blocks. Those with a declared keyword get no warning.
func Admonitions(declared []string) goldmark.Extender { return admonitions{declared: declared} }

type admonitions struct {
	blockDefaults
	// declared holds the site's own keywords.
	declared []string
}

func (p admonitions) Extend(m goldmark.Markdown) {
	addBlockParser(m, p, priorityOrdinary)
	addTransformer(m, p, priorityLast)
}

func (admonitions) Trigger() []byte { return []byte(":") }

// The groups are the colons, the keyword, a title in brackets, attributes, and a plain title.
// Docusaurus 2 needs no space before that.
var admonitionOpener = regexp.MustCompile(`^(:{3,})[ \t]*([A-Za-z][\w-]*)(?:\[(.*)\])?(?:\{([^{}]*)\})?(?::?[ \t]*(.+)?)$`)

func (p admonitions) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, start := restOfLine(reader)
	file := fileOf(pc, reader)
	if isCloser(line) && file.closeFromOutside(pc) {
		return omit(reader, 0)
	}
	match := admonitionOpener.FindSubmatchIndex(line)
	if match == nil {
		return nil, parser.NoChildren
	}
	node := &Admonition{colons: match[3], Keyword: string(line[match[4]:match[5]]), openTags: len(file.tags.open)}
	if _, known := AdmonitionStyle(node.Keyword); !known && !slices.Contains(p.declared, node.Keyword) {
		// Only a known keyword may follow a space, or run into its title: :::ffff:10.0.0.1 is prose.
		if match[4] > match[3] || match[10] >= 0 && !util.IsSpace(line[match[10]-1]) {
			return nil, parser.NoChildren
		}
		file.Report(diag.UnknownAdmonition, start, fmt.Sprintf("there is no admonition type %q", node.Keyword),
			"Use note, tip, info, warning or danger, or list it under markdown.admonitions.keywords in octavo.yaml. A title goes after the type: :::note[My title].")
	}
	title := &AdmonitionTitle{}
	node.AppendChild(node, title)
	from, to := match[10], match[11]
	if match[8] >= 0 {
		if titleFrom, titleTo := node.setAttributes(line[match[8]:match[9]]); titleFrom < titleTo {
			from, to = match[8]+titleFrom, match[8]+titleTo
		}
	}
	if match[6] >= 0 {
		from, to = match[6], match[7]
	}
	if match[10] >= 0 && from != match[10] {
		unused := Span{Start: start + match[10], End: start + match[11]}
		file.hide(unused)
		file.hideCommentsIn(unused, parent)
	}
	var holder ast.Node = title
	if from >= 0 && bytes.HasSuffix(line[from:to], []byte(":::")) {
		// The whole admonition is on this line.
		to = from + len(bytes.TrimRight(line[from:to], ": "))
		holder, node.closed = ast.NewParagraph(), true
		node.AppendChild(node, holder)
	}
	if from < to {
		holder.Lines().Append(text.NewSegment(start+from, start+to))
	}
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

// The groups are a name, or the sign that stands for one, and a value with any quotes.
var directiveAttribute = regexp.MustCompile(`([.#])([^\s.#]+)|([\w-]+)\s*=\s*("[^"]*"|'[^']*'|\S+)`)

// setAttributes reads a list such as `.wide #tides title="Low water"`, and tells where its title lies.
func (n *Admonition) setAttributes(list []byte) (titleFrom, titleTo int) {
	for _, match := range directiveAttribute.FindAllSubmatchIndex(list, -1) {
		if match[2] < 0 {
			match = match[4:]
		}
		from, to := match[4], match[5]
		if to-from > 1 && (list[from] == '"' || list[from] == '\'') && list[from] == list[to-1] {
			from, to = from+1, to-1
		}
		switch string(list[match[2]:match[3]]) {
		case ".", "class":
			n.Classes = append(n.Classes, string(list[from:to]))
		case "#", "id":
			n.ID = string(list[from:to])
		case "title":
			titleFrom, titleTo = from, to
		}
	}
	return titleFrom, titleTo
}

func isCloser(line []byte) bool {
	return len(line) >= 3 && runOf(line, ':') == len(line)
}

func (admonitions) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	admonition, ok := node.(*Admonition)
	if !ok || admonition.closed || endsTagAround(node, reader, pc) {
		return parser.Close
	}
	if line, _ := restOfLine(reader); isCloser(line) && !inVerbatimBlock(reader, pc) && closedBy(len(line), pc) == admonition {
		admonition.closed = true
		for block := node.Parent(); block != nil; block = block.Parent() {
			if outer, ok := block.(*Admonition); ok && outer.firstInner == nil && outer.colons <= len(line) &&
				outer.openTags == len(fileOf(pc, reader).tags.open) {
				outer.firstInner = admonition
			}
		}
		reader.AdvanceToEOL()
		return parser.Close
	}
	return parser.Continue | parser.HasChildren
}

// closedBy returns the innermost open admonition with that many colons, or else the innermost.
func closedBy(colons int, pc parser.Context) (innermost *Admonition) {
	for _, block := range slices.Backward(pc.OpenedBlocks()) {
		if admonition, ok := block.Node.(*Admonition); ok && !admonition.closed {
			if admonition.colons == colons {
				return admonition
			}
			if innermost == nil {
				innermost = admonition
			}
		}
	}
	return innermost
}

// closeFromOutside finds an admonition for a closing fence that is indented less than its opener.
func (f *File) closeFromOutside(pc parser.Context) bool {
	admonition := closedBy(0, pc)
	if last := len(f.unclosed) - 1; admonition == nil && last >= 0 {
		admonition, f.unclosed = f.unclosed[last], f.unclosed[:last]
	}
	if admonition != nil {
		admonition.closed = true
	}
	return admonition != nil
}

func (admonitions) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	if admonition, ok := node.(*Admonition); ok && !admonition.closed {
		file := fileOf(pc, reader)
		file.unclosed = append(file.unclosed, admonition)
	}
}

func (admonitions) Transform(_ *ast.Document, reader text.Reader, pc parser.Context) {
	file := fileOf(pc, reader)
	for _, admonition := range file.unclosed {
		file.Report(diag.UnclosedAdmonition, admonition.Pos(), fmt.Sprintf("the %s admonition is never closed", admonition.Keyword),
			fmt.Sprintf("Put %s on a line of its own where it should end.", strings.Repeat(":", admonition.colons)))
		admonition.endAtInner()
	}
}

// endAtInner ends an admonition that is never closed where Docusaurus does: at the first fence that is long enough.
func (n *Admonition) endAtInner() {
	if n.firstInner == nil {
		return
	}
	var last ast.Node = n.firstInner
	for last != nil && last.Parent() != n {
		last = last.Parent()
	}
	for last != nil && n.LastChild() != last {
		n.Parent().InsertAfter(n.Parent(), n, n.LastChild())
	}
}

// Admonition is a ::: block. Its first child is an AdmonitionTitle, which may be empty.
type Admonition struct {
	ast.BaseBlock
	Keyword, ID string
	// Style is set if it is not that of the keyword.
	Style   string
	Classes []string
	colons  int
	closed  bool
	// openTags counts the tags around it.
	openTags int
	// firstInner is the first admonition within it whose closing fence could have been its own.
	firstInner *Admonition
}

// KindAdmonition is its kind.
var KindAdmonition = ast.NewNodeKind("Admonition")

// Kind implements ast.Node.
func (*Admonition) Kind() ast.NodeKind { return KindAdmonition }

// Dump implements ast.Node.
func (n *Admonition) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// AdmonitionTitle is the title of an admonition.
type AdmonitionTitle struct{ ast.BaseBlock }

// KindAdmonitionTitle is its kind.
var KindAdmonitionTitle = ast.NewNodeKind("AdmonitionTitle")

// Kind implements ast.Node.
func (*AdmonitionTitle) Kind() ast.NodeKind { return KindAdmonitionTitle }

// Dump implements ast.Node.
func (n *AdmonitionTitle) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
