package syntax

import (
	"bytes"
	"slices"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// tags parses JSX and HTML tags, and expressions. The inline parser makes their nodes.
// The block parser only keeps their lines together, and away from the paragraphs around them.
type tags struct{}

func (tags) Extend(m goldmark.Markdown) {
	addBlockParser(m, flowParser{}, priorityOrdinary)
	addInlineParser(m, constructParser{}, priorityAfterLinks)
}

type flowParser struct{ blockDefaults }

func (flowParser) Trigger() []byte { return []byte("<{") }

func (flowParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	file := fileOf(pc, reader)
	_, line := reader.Position()
	_, start := restOfLine(reader)
	end, leadsText := file.scanFlow(parent, start)
	if end == start || leadsText && end < line.Stop {
		return nil, parser.NoChildren
	}
	node := &Flow{end: end, leadsText: leadsText}
	node.Lines().Append(text.NewSegment(start, line.Stop))
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

// scanFlow reads the constructs that open a line. It returns their end, and whether text follows.
func (f *File) scanFlow(parent ast.Node, start int) (end int, leadsText bool) {
	at := place{scanner: f.scanner(parent), start: start, limit: len(f.Source), opensLine: true}
	var found []*Tag
	for end = start; at.start < at.limit && f.Source[at.start] != '\n'; {
		var node ast.Node
		next := f.commentAt(at.start, parent).End
		if next == 0 {
			if node, next, _ = f.construct(at); isText(node) {
				leadsText = true
				break
			}
		}
		if tag, ok := node.(*Tag); ok {
			if closer := f.preformattedEnd(tag); closer >= 0 {
				next = closer
			}
			found = append(found, tag)
		}
		end = next
		at.start = at.limit - len(bytes.TrimLeft(f.Source[end:], " \t"))
	}
	lineEnd := f.lineEnd(end)
	for _, tag := range found {
		if closer := f.nextCloser(tag.Name, end); !leadsText || tag.Closing || closer > lineEnd {
			f.track(tag)
		}
	}
	return end, leadsText
}

// preformattedEnd returns the offset of the end tag of a pre element that holds plain lines, whose
// spaces and blank lines matter. Otherwise it returns -1.
func (f *File) preformattedEnd(tag *Tag) int {
	if tag.Name != "pre" || tag.Closing || tag.SelfClosing {
		return -1
	}
	closer := f.nextCloser("pre", tag.End)
	if closer < 0 {
		return -1
	}
	content := f.Source[tag.End:closer]
	for _, sign := range []string{"<pre", "```", "{`", `{"`, "{'"} {
		if bytes.Contains(content, []byte(sign)) {
			return -1
		}
	}
	return closer
}

func (flowParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	flow := node.(*Flow)
	_, line := reader.Position()
	if line.Start >= flow.end {
		return parser.Close
	}
	flow.Lines().Append(line)
	reader.AdvanceToEOL()
	if flow.leadsText && line.Stop > flow.end {
		// Goldmark lets only its own paragraphs run on into the lines that follow.
		paragraph := ast.NewParagraph()
		// Its table parser counts on a paragraph having no blank line.
		for _, line := range flow.Lines().Sliced(0, flow.Lines().Len()) {
			if !util.IsBlank(line.Value(reader.Source())) {
				paragraph.Lines().Append(line)
			}
		}
		paragraph.SetBlankPreviousLines(flow.HasBlankPreviousLines())
		flow.Parent().ReplaceChild(flow.Parent(), flow, paragraph)
		open := pc.OpenedBlocks()
		open[len(open)-1] = parser.Block{Node: paragraph, Parser: parser.NewParagraphParser()}
	}
	return parser.Continue | parser.NoChildren
}

type openTag struct {
	name  string
	start int
}

// maxTracked bounds the search for an open tag.
const maxTracked = 64

func (f *File) track(tag *Tag) {
	switch {
	case tag.Closing:
		if i := f.findOpen(tag.Name); i >= 0 {
			f.tags.open = f.tags.open[:i]
		}
	case !tag.SelfClosing && len(f.tags.open) < maxTracked:
		f.tags.open = append(f.tags.open, openTag{tag.Name, tag.Start})
	}
}

func (f *File) findOpen(name string) int {
	for i, tag := range slices.Backward(f.tags.open) {
		if tag.name == name {
			return i
		}
	}
	return -1
}

// isInTag reports whether an offset lies between a start tag and its end tag.
func (f *File) isInTag(offset int) bool {
	return slices.ContainsFunc(f.tags.open, func(tag openTag) bool { return f.nextCloser(tag.name, offset) >= 0 })
}

// listInTag is goldmark's list parser, except that a list ends with the tag that it is in, however
// far the end tag is indented.
type listInTag struct{ parser.BlockParser }

func (p listInTag) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if endsTagAround(node, reader, pc) {
		return parser.Close
	}
	return p.BlockParser.Continue(node, reader, pc)
}

// endsTagAround reports whether the current line starts with the end of a tag that encloses a block.
func endsTagAround(block ast.Node, reader text.Reader, pc parser.Context) bool {
	line, _ := restOfLine(reader)
	if !bytes.HasPrefix(line, []byte("</")) || inVerbatimBlock(reader, pc) {
		return false
	}
	file := fileOf(pc, reader)
	name, _, _ := bytes.Cut(line[len("</"):], []byte(">"))
	i := file.findOpen(string(name))
	return i >= 0 && file.tags.open[i].start < block.Pos()
}

type constructParser struct{}

func (constructParser) Trigger() []byte { return []byte("<{") }

func (constructParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	file := fileOf(pc, block)
	_, here := block.Position()
	lines := parent.Lines()
	node, end, reason := file.construct(place{
		scanner:   file.scanner(parent),
		start:     here.Start,
		limit:     lines.At(lines.Len() - 1).Stop,
		opensLine: parent.Kind() == KindFlow,
		inHeading: parent.Kind() == ast.KindHeading,
	})
	if reason != "" {
		file.reportText(here.Start, reason, "If it is meant as text, put it in backticks, or a backslash before it.")
	}
	if node == nil {
		return nil
	}
	advanceTo(block, end)
	file.noteMixed(parent)
	return node
}

// IsSpace reports whether node is text with nothing but white space.
func IsSpace(node ast.Node, source []byte) bool {
	text, ok := node.(*ast.Text)
	return ok && util.IsBlank(text.Segment.Value(source))
}

// Flow holds tags and expressions that stand outside any paragraph.
type Flow struct {
	ast.BaseBlock
	// end is the offset up to which lines belong to it, whatever they look like.
	end int
	// leadsText is set when text follows, so that it goes on as a paragraph.
	leadsText bool
}

// KindFlow is its kind.
var KindFlow = ast.NewNodeKind("Flow")

// Kind implements ast.Node.
func (*Flow) Kind() ast.NodeKind { return KindFlow }

// Dump implements ast.Node.
func (n *Flow) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
