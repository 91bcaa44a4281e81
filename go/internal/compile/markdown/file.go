package markdown

import (
	"bytes"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/script"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// file is the parsed page, or one of its partials.
type file struct {
	syntax.File
	dialect goldmark.Markdown
	// bindings holds what each imported or exported name stands for.
	bindings map[string]*binding
	// frontMatter is decoded only if the file asks for it.
	frontMatter map[string]any
	// script is the file's part of the page's script, and defined holds the names that it has.
	script  *script.Scope
	defined map[string]bool
}

// scope is one showing of a file.
type scope struct {
	file   *file
	parent *scope
	// number tells the showings of partials apart.
	number int
	// props is a map, or jsx.Unknown. needsProps is set once the script must be given them.
	props      any
	needsProps bool
	children   []*dom.Node
	// showsChildren is set once the file has shown them.
	showsChildren bool
	// openPartials holds the tags of partials whose end tags are yet to be rendered.
	openPartials []*typedTag
	// The headings of the file are those of the page from firstHeading up to endHeading.
	firstHeading, endHeading int
	// title is the h1 that opens the page.
	title *ast.Heading
	twin  *twin
}

func (p *page) parse(name string, source []byte, isPage bool) *file {
	f := &file{File: syntax.File{
		Name: name, Source: source, FrontMatter: frontmatter.Find(source),
		IsProvided: p.compiler.provides, HasRegistry: p.compiler.options.HasRegistry, Diagnostics: &p.doc.Diagnostics,
	}}
	if p.files == nil {
		p.files = map[string]*file{}
	}
	p.files[name] = f
	matter := f.FrontMatter
	switch {
	case matter.Unclosed:
		f.Report(diag.UnclosedFrontMatter, bytes.IndexByte(source, '-'), "the front matter is never closed", "End it with a line that holds only ---.")
	case !isPage && matter.End > matter.Start:
		f.Report(diag.PartialFrontMatter, matter.Start, "front matter has no effect in a partial", "Remove it, or move it to the page.")
	}
	if isPage && matter.Body > 0 {
		p.doc.FrontMatter, p.doc.FrontMatterLine = bytes.Clone(source[matter.Start:matter.End]), f.At(matter.Start).Line
	}
	var format string
	if bytes.Contains(source[matter.Start:matter.End], []byte("mdx")) {
		options, _ := f.frontMatterValue()["mdx"].(map[string]any)
		format, _ = options["format"].(string)
	}
	f.dialect = p.compiler.dialectOf(name, format)
	f.Parse(f.dialect)
	p.bind(f)
	return f
}

func (f *file) firstStatement() int {
	if len(f.Statements) == 0 {
		return 0
	}
	return f.Statements[0].Start
}

// frontMatterValue returns the front matter as JavaScript sees it.
func (f *file) frontMatterValue() map[string]any {
	if f.frontMatter == nil {
		f.frontMatter = f.FrontMatter.Values(f.Name, f.Source, f.Diagnostics)
	}
	return f.frontMatter
}

// evaluate returns the value of an expression, or jsx.Unknown if it must be run.
func (p *page) evaluate(s *scope, expr *jsx.Expr) any {
	return expr.Eval(func(name string) any {
		if bound := s.file.bindings[name]; bound != nil {
			return p.valueOf(s, name, bound, expr.Start)
		}
		switch name {
		case "props":
			return s.props
		case "frontMatter":
			return s.file.frontMatterValue()
		case "contentTitle":
			return p.doc.Title
		case "toc":
			return p.tocOf(s)
		case "require":
			return stringFunc(func(specifier string) any { return p.require(s, specifier, expr.Start) })
		}
		return jsx.Unknown{}
	})
}

func stringFunc(call func(string) any) jsx.Func {
	return func(args []any) any {
		if len(args) == 1 {
			if text, ok := args[0].(string); ok {
				return call(text)
			}
		}
		return jsx.Unknown{}
	}
}
