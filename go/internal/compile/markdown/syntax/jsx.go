package syntax

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/guess"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// tagState is what telling tags from prose needs to remember.
type tagState struct {
	// scanners holds a scanner for each depth of quotation.
	scanners map[int]*jsx.Scanner
	// closers holds the offsets of the end tags by name.
	closers map[string][]int
	// opened holds the names of the start tags so far.
	opened map[string]bool
	// prose holds the names of the start tags that are shown as text.
	prose map[string]bool
	// open holds the tags that enclose the line being parsed, as far as the starts of lines tell.
	open []openTag
	// noBlankLine is the latest stretch that was searched for a blank line, which follows it.
	noBlankLine Span
	// mixed holds the blocks that have tags or expressions among their inlines.
	mixed []ast.Node
}

// scanner returns a scanner for the constructs in a block. It sees spaces in place of the markers of
// the quotes around the block.
func (f *File) scanner(block ast.Node) *jsx.Scanner {
	quotes, margin := 0, 0
	for ; block != nil; block = block.Parent() {
		switch block := block.(type) {
		case *ast.Blockquote:
			quotes, margin = quotes+1, margin+len("> ")
		case *ast.ListItem:
			margin += block.Offset
		}
	}
	if f.tags.scanners == nil {
		f.tags.scanners, f.tags.opened, f.tags.prose = map[int]*jsx.Scanner{}, map[string]bool{}, map[string]bool{}
	}
	scanner := f.tags.scanners[quotes]
	if scanner == nil {
		scanner = jsx.NewScanner(f.Source, quotes)
		f.tags.scanners[quotes] = scanner
	}
	scanner.Margin = margin
	return scanner
}

var closerPattern = regexp.MustCompile(`</([^\s<>]*)\s*>`)

// nextCloser returns the offset of the next end tag of that name, or -1.
func (f *File) nextCloser(name string, from int) int {
	if f.tags.closers == nil {
		f.tags.closers = map[string][]int{}
		for _, match := range closerPattern.FindAllSubmatchIndex(f.Source, -1) {
			key := string(f.Source[match[2]:match[3]])
			f.tags.closers[key] = append(f.tags.closers[key], match[0])
		}
	}
	offsets := f.tags.closers[name]
	if i, _ := slices.BinarySearch(offsets, from); i < len(offsets) {
		return offsets[i]
	}
	return -1
}

// place is where a construct, which is a tag or an expression, may lie.
type place struct {
	scanner      *jsx.Scanner
	start, limit int
	// opensLine is set on a line that has only constructs so far.
	opensLine bool
	// inHeading is set in a heading, whose id leaves out the tags of components.
	inHeading bool
}

// construct returns the tag or expression at a place, and its end. Where there is only something
// like one, it returns nil or text, and perhaps the reason.
func (f *File) construct(at place) (node ast.Node, end int, reason string) {
	switch f.Source[at.start] {
	case '<':
		node, end, reason = f.tag(at)
	case '{':
		node, end, reason = f.expression(at)
	default:
		return nil, 0, ""
	}
	if isText(node) {
		at.scanner.Reject()
	}
	return node, end, reason
}

func isText(construct ast.Node) bool { return construct == nil || construct.Kind() == ast.KindString }

func (f *File) expression(at place) (node ast.Node, end int, reason string) {
	expr := at.scanner.Expr(at.start, at.limit)
	if expr == nil {
		return nil, 0, "these braces hold no valid JavaScript"
	}
	if reason = guess.BracesInProse(expr, f.isBound, f.isMDXFile()); reason != "" {
		return nil, 0, reason
	}
	return &Expression{Expr: expr}, expr.End, ""
}

func (f *File) isBound(name string) bool {
	return f.declared[name] || f.IsProvided(name)
}

func (f *File) tag(at place) (node ast.Node, end int, reason string) {
	tag := at.scanner.Tag(at.start, at.limit)
	if tag == nil {
		if name := f.leadingComponent(f.Source[at.start:at.limit]); name != "" {
			reason = fmt.Sprintf("the %s tag is not well formed", name)
		}
		return nil, 0, reason
	}
	f.hide(tag.Comments...)
	facts := f.describe(tag, at)
	if reason = guess.TagInProse(facts); reason != "" {
		f.tags.prose[tag.Name] = f.tags.prose[tag.Name] || !tag.Closing
		switch typed := at.scanner.Source(tag.Start, tag.End); {
		case at.inHeading && facts.IsComponentInMDX():
			return newTagAsText(typed), tag.End, reason
		case tag.HasValue():
			// Its values are neither Markdown nor expressions.
			return NewVerbatim(typed), tag.End, reason
		}
		return nil, 0, reason
	}
	f.tags.opened[tag.Name] = true
	if lower := strings.ToLower(tag.Name); !f.isBound(tag.Name) && (dom.IsElement(lower) && !jsx.IsComponent(tag.Name) || guess.IsUpperCaseElement(tag.Name)) {
		tag.Name = lower
	}
	// Browsers read a lone </br> as a line break.
	if tag.Name == "br" && !bytes.HasSuffix(f.Source[:tag.Start], []byte("<br>")) {
		tag.Closing = false
	}
	tag.SelfClosing = tag.SelfClosing || !tag.Closing && dom.IsVoid(tag.Name)
	result := &Tag{Tag: tag}
	if !tag.Closing && !tag.SelfClosing && (tag.Name == "script" || tag.Name == "style" || tag.Name == "textarea") {
		f.readContent(result, at)
	}
	return result, tag.End, ""
}

var leadingTag = regexp.MustCompile(`^</?([A-Za-z]\w*)`)

// leadingComponent returns the name of the known component whose tag text starts with, or "".
func (f *File) leadingComponent(text []byte) string {
	if name := leadingTag.FindSubmatch(text); name != nil && f.isBound(string(name[1])) {
		return string(name[1])
	}
	return ""
}

// describe gathers what guess.TagInProse goes by.
func (f *File) describe(tag *jsx.Tag, at place) guess.Tag {
	closer, after := f.nextCloser(tag.Name, tag.End), bytes.TrimLeft(f.Source[tag.End:], " \t")
	return guess.Tag{
		Tag: tag, IsBound: f.isBound(jsx.Root(tag.Name)),
		IsClosed: closer >= 0, ClosedInParagraph: closer >= 0 && closer < f.nextBlankLine(tag.End),
		WasOpened: f.tags.opened[tag.Name], WasProse: f.tags.prose[tag.Name],
		OpensLine: at.opensLine, BeforeText: len(after) > 0 && strings.IndexByte("\n<{", after[0]) < 0,
		InHeading: at.inHeading, InTag: len(f.tags.open) > 0, InMDXFile: f.isMDXFile(), HasRegistry: f.HasRegistry,
	}
}

var blankLine = regexp.MustCompile(`\n[ \t>]*\n`)

// nextBlankLine returns the offset of the next blank line, or of the end of the file.
func (f *File) nextBlankLine(from int) int {
	if known := &f.tags.noBlankLine; from < known.Start || from >= known.End {
		*known = Span{Start: from, End: len(f.Source)}
		if found := blankLine.FindIndex(f.Source[from:]); found != nil {
			known.End = from + found[0]
		}
	}
	return f.tags.noBlankLine.End
}

// readContent takes what follows a start tag as plain text, unless it is written as an expression.
func (f *File) readContent(tag *Tag, at place) {
	closer := f.nextCloser(tag.Name, tag.End)
	if closer < 0 || closer >= at.limit {
		return
	}
	content := f.Source[tag.End:closer]
	start := closer - len(bytes.TrimLeft(content, " \t\n"))
	if f.Source[start] == '{' {
		if expr := at.scanner.Expr(start, at.limit); expr != nil && expr.CanRender() {
			return
		}
	}
	if end := at.scanner.Tag(closer, at.limit); end != nil {
		tag.Content, tag.SelfClosing, tag.End = string(content), true, end.End
	}
}

func (f *File) isMDXFile() bool { return strings.EqualFold(path.Ext(f.Name), ".mdx") }

// reportText warns that something that looks like code is shown as text. Only an .mdx file suggests
// that its author meant otherwise.
func (f *File) reportText(offset int, reason, hint string) {
	if f.isMDXFile() {
		f.Report(diag.ShownAsText, offset, "shown as text, because "+reason, hint)
	}
}

// Tag is one tag.
type Tag struct {
	ast.BaseInline
	*jsx.Tag
	// Content is the text of a script, style or textarea, which then counts as self-closing.
	Content string
	// Paired is set for a start tag whose end tag is in the same paragraph or line.
	Paired bool
}

// KindTag is its kind.
var KindTag = ast.NewNodeKind("Tag")

// Kind implements ast.Node.
func (*Tag) Kind() ast.NodeKind { return KindTag }

// Dump implements ast.Node.
func (n *Tag) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Expression is JavaScript in braces.
type Expression struct {
	ast.BaseInline
	*jsx.Expr
}

// KindExpression is its kind.
var KindExpression = ast.NewNodeKind("Expression")

// Kind implements ast.Node.
func (*Expression) Kind() ast.NodeKind { return KindExpression }

// Dump implements ast.Node.
func (n *Expression) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
