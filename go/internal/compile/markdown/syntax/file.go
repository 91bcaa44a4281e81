package syntax

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// File is a Markdown file and what parsing it has found.
type File struct {
	Name string
	// Source is the text. Parsing may blank comments out of it, which moves nothing.
	Source []byte
	// IsProvided reports whether a component needs no import.
	IsProvided func(name string) bool
	// HasRegistry tells that there may be more such components than IsProvided knows.
	HasRegistry bool
	// Diagnostics receives the mistakes in the file.
	Diagnostics *diag.List

	// Origins is nil unless plugins have written Source.
	Origins []unified.Origin

	FrontMatter frontmatter.Block
	findings

	// typed is the text as it was before any comment was blanked out.
	typed  []byte
	cursor cursor
}

// findings is all that one parse of a file gives and remembers.
type findings struct {
	Root       ast.Node
	Statements []jsx.Statement
	// Hidden holds the source that the page does not show, in no order: comments, imports, and
	// definitions and footnotes that nothing uses.
	Hidden []Span
	// HeadingIDs holds the id that Docusaurus gives each heading.
	HeadingIDs map[*ast.Heading]string
	// HeadingAliases holds Docusaurus's id for each heading that has the one that was typed instead.
	HeadingAliases map[*ast.Heading]string
	// Variables holds those that were filled in prose and inline code.
	Variables []Use

	alerts []alert
	// declared holds the names that the statements so far bind.
	declared map[string]bool
	tags     tagState
	// mdxFence is the opening fence of the mdx-code-block that the parser is in.
	mdxFence []byte
	// codeFence is that of the code block that the parser is in, unless that shows fences itself.
	codeFence []byte
	// unclosed holds the admonitions that ended without a closing fence.
	unclosed []*Admonition
	comments commentState
	// footnoteEnds holds the end of the last line of each footnote.
	footnoteEnds map[*extast.Footnote]int
	// footnoteLabels holds the first footnote of each label.
	footnoteLabels map[string]*extast.Footnote
}

var fileKey = parser.NewContextKey()

// fileOf returns the file being parsed. A caller's extension may start a parse that has none.
func fileOf(pc parser.Context, reader text.Reader) *File {
	if file, ok := pc.Get(fileKey).(*File); ok {
		return file
	}
	file := &File{Source: reader.Source(), typed: reader.Source(), IsProvided: func(string) bool { return false }, Diagnostics: new(diag.List)}
	pc.Set(fileKey, file)
	return file
}

// Parse fills in the file's findings, given a goldmark from New. FrontMatter must be set already.
func (f *File) Parse(markdown goldmark.Markdown) {
	// Blanking out one comment may bring another to light, but hardly ever does.
	const maxParses = 10
	f.typed = f.Source
	reported := len(*f.Diagnostics)
	var blanked []foundComment
	for range maxParses {
		pc := parser.NewContext()
		pc.Set(fileKey, f)
		f.Root = markdown.Parser().Parse(text.NewReader(f.Source), parser.WithContext(pc))
		next := f.comments.toBlank(blanked)
		if slices.Equal(next, blanked) {
			f.reportComments(blanked)
			for _, comment := range f.comments.found {
				f.hide(comment.Span)
			}
			f.hideUnusedDefinitions(pc)
			return
		}
		f.findings, f.Source, blanked = findings{}, blankOut(f.typed, next), next
		*f.Diagnostics = (*f.Diagnostics)[:reported]
	}
	panic(f.tooManyComments(0))
}

// Comments returns where the comments are, in order.
func (f *File) Comments() (spans []Span) {
	for _, comment := range f.comments.found {
		spans = append(spans, comment.Span)
	}
	return spans
}

// Report records a mistake at an offset.
func (f *File) Report(code diag.Code, offset int, message, hint string) {
	f.Diagnostics.Add(code, f.At(offset), message, hint)
}

// LimitError is the value of a panic that abandons a page that is past a limit.
type LimitError struct {
	At            diag.Position
	Message, Hint string
}

// cursor is the latest place whose position was asked for. Most requests come in order.
type cursor struct {
	offset, lines, columns int
}

// position returns where an offset lies in Source.
func (f *File) position(offset int) diag.Position {
	source := f.Source
	if f.typed != nil {
		source = f.typed
	}
	offset = min(max(offset, 0), len(source))
	c := &f.cursor
	between := source[min(offset, c.offset):max(offset, c.offset)]
	lines, sign := bytes.Count(between, []byte("\n")), 1
	if offset < c.offset {
		sign = -1
	}
	if c.lines += sign * lines; lines == 0 {
		c.columns += sign * utf8.RuneCount(between)
	} else {
		c.columns = utf8.RuneCount(source[bytes.LastIndexByte(source[:offset], '\n')+1 : offset])
	}
	c.offset = offset
	return diag.Position{File: f.Name, Line: c.lines + 1, Column: c.columns + 1}
}

// OffsetOf returns where part starts, if it is a slice of the source.
func (f *File) OffsetOf(part []byte) (int, bool) {
	offset := cap(f.Source) - cap(part)
	return offset, len(part) > 0 && offset >= 0 && offset < len(f.Source) && &f.Source[offset] == &part[0]
}
