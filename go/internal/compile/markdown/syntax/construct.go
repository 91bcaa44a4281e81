package syntax

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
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
	// mentioned holds the names of the start tags that are shown as text.
	mentioned map[string]bool
	// open holds the tags that enclose the line being parsed, as far as the starts of lines tell.
	open []openTag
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
		f.tags.scanners, f.tags.opened, f.tags.mentioned = map[int]*jsx.Scanner{}, map[string]bool{}, map[string]bool{}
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

// place is where a construct may lie.
type place struct {
	scanner      *jsx.Scanner
	start, limit int
	// alone is set on a line that has only constructs so far.
	alone bool
	// inHeading is set where what is made of a tag bears on an id.
	inHeading bool
}

// construct returns the tag or expression at a place, and its end. Where there is only something
// like one, it returns nil or text, and perhaps the reason.
func (f *File) construct(at place) (node ast.Node, end int, doubt string) {
	switch f.Source[at.start] {
	case '<':
		node, end, doubt = f.tag(at)
	case '{':
		node, end, doubt = f.expression(at)
	default:
		return nil, 0, ""
	}
	if isText(node) {
		at.scanner.Reject()
	}
	return node, end, doubt
}

func isText(construct ast.Node) bool { return construct == nil || construct.Kind() == ast.KindString }

func (f *File) expression(at place) (node ast.Node, end int, doubt string) {
	expr := at.scanner.Expr(at.start, at.limit)
	if expr == nil {
		return nil, 0, "these braces hold no valid JavaScript"
	}
	for _, name := range expr.Free {
		if !f.isBound(name) && !jsx.IsImplicit(name) && !expr.IsGlobal(name) {
			return nil, 0, fmt.Sprintf("%q is not defined", name)
		}
	}
	// In an .md file, {0} and {1-3} are more likely a placeholder and a range than arithmetic.
	if !expr.CanRender() || !f.isMDXFile() && len(expr.Free) == 0 && !strings.ContainsAny(expr.Source, "\"'`< ") {
		return nil, 0, "these braces hold nothing that can be shown"
	}
	return &Expression{Expr: expr}, expr.End, ""
}

func (f *File) isBound(name string) bool {
	return f.declared[name] || f.IsProvided(name)
}

func (f *File) tag(at place) (node ast.Node, end int, doubt string) {
	tag := at.scanner.Tag(at.start, at.limit)
	if tag == nil {
		if name := leadingTag.FindSubmatch(f.Source[at.start:at.limit]); name != nil && f.isBound(string(name[1])) {
			doubt = fmt.Sprintf("the %s tag is not well formed", name[1])
		}
		return nil, 0, doubt
	}
	f.hide(tag.Comments...)
	if doubt = f.doubtTag(tag, at); doubt != "" {
		f.tags.mentioned[tag.Name] = f.tags.mentioned[tag.Name] || !tag.Closing
		switch typed := at.scanner.Source(tag.Start, tag.End); {
		case at.inHeading && f.isWholeComponent(tag):
			return newTagAsText(typed), tag.End, doubt
		case hasValue(tag):
			// Its values are neither Markdown nor expressions.
			return NewVerbatim(typed), tag.End, doubt
		}
		return nil, 0, doubt
	}
	f.tags.opened[tag.Name] = true
	if lower := strings.ToLower(tag.Name); !f.isBound(tag.Name) && dom.IsElement(lower) && (!jsx.IsComponent(tag.Name) || isShouted(tag.Name)) {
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

// doubtTag says why something that reads as a tag is more likely prose, such as List<T> or
// "run <command>".
func (f *File) doubtTag(tag *jsx.Tag, at place) string {
	element := dom.IsElement(tag.Name)
	component := jsx.IsComponent(tag.Name)
	hasValue := hasValue(tag)
	if component && !f.isBound(jsx.Root(tag.Name)) {
		if element, component = isShouted(tag.Name) && dom.IsElement(strings.ToLower(tag.Name)), false; !element && !f.isSurelyComponent(tag, at, hasValue) {
			return fmt.Sprintf("no component named %s is imported or registered", jsx.Root(tag.Name))
		}
	}
	lower := strings.ToLower(tag.Name)
	switch {
	case tag.Closing && (f.tags.opened[tag.Name] || (element || component) && !f.tags.mentioned[tag.Name]):
	case tag.Closing:
		return fmt.Sprintf("</%s> closes nothing", tag.Name)
	case tag.SelfClosing, f.isClosed(tag, at), hasValue && (element || component):
	case element && (lower == "br" || lower == "hr" || lower == "wbr" || at.alone && dom.IsBlock(lower)):
	case component && at.alone, dom.HasOptionalEnd(tag.Name) && len(f.tags.open) > 0:
	default:
		return fmt.Sprintf("<%s> is never closed", tag.Name)
	}
	return ""
}

func hasValue(tag *jsx.Tag) bool {
	return slices.ContainsFunc(tag.Attrs, func(attr jsx.Attr) bool { return attr.Value != true })
}

var blankLine = regexp.MustCompile(`\n[ \t>]*\n`)

// isClosed reports whether an end tag belongs to a start tag. A bare word in angle brackets within a
// sentence must be closed in its paragraph, unless it names a block or a component.
func (f *File) isClosed(tag *jsx.Tag, at place) bool {
	closer := f.nextCloser(tag.Name, tag.End)
	if closer < 0 || hasValue(tag) || tag.Name == "" || jsx.IsComponent(tag.Name) || dom.IsBlock(tag.Name) || dom.HoldsRawText(tag.Name) && at.alone {
		return closer >= 0
	}
	after := bytes.TrimLeft(f.Source[tag.End:closer+1], " \t")
	return at.alone && strings.IndexByte("\n<{", after[0]) >= 0 || !blankLine.Match(after)
}

// isShouted recognises the spelling of old HTML, as in <BR>.
func isShouted(name string) bool { return len(name) > 1 && name == strings.ToUpper(name) }

// isSurelyComponent reports whether a tag with an unknown name stands for a component all the same.
// That takes a site with a registry, and in a sentence of an .md file the tag may still be just a mention.
func (f *File) isSurelyComponent(tag *jsx.Tag, at place, hasValue bool) bool {
	if tag.Closing {
		return f.tags.opened[tag.Name]
	}
	return f.HasRegistry && f.isWholeComponent(tag) && (at.inHeading || at.alone || hasValue || f.isMDXFile() || f.tags.opened[tag.Name])
}

// isWholeComponent reports whether Docusaurus would parse a tag as a component's: it is capitalised, and is not left open.
func (f *File) isWholeComponent(tag *jsx.Tag) bool {
	first, _ := utf8.DecodeRuneInString(tag.Name)
	return unicode.IsUpper(first) && (tag.Closing || tag.SelfClosing || f.nextCloser(tag.Name, tag.End) >= 0)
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
