package markdown

import (
	"fmt"
	"maps"
	"path"
	"strings"
	"sync"

	"github.com/yuin/goldmark"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Compiler compiles the pages of one site. It is safe for concurrent use.
type Compiler struct {
	options Options
	// mdx and plain are made on first use, where a panic in an extension is caught.
	mdx, plain            func() goldmark.Markdown
	registered, overrides map[string]bool
	// elements and builtins are those of all features.
	elements map[string]resolveFunc
	builtins map[string]builtin
	// buffers holds the output buffers of finished pages.
	buffers sync.Pool
}

// New returns a compiler.
func New(options Options) *Compiler {
	c := &Compiler{
		options:    options,
		mdx:        sync.OnceValue(func() goldmark.Markdown { return newDialect(options, true) }),
		plain:      sync.OnceValue(func() goldmark.Markdown { return newDialect(options, false) }),
		registered: setOf(options.Components), overrides: setOf(options.Overrides),
		elements: map[string]resolveFunc{}, builtins: map[string]builtin{},
	}
	for _, feature := range features {
		maps.Copy(c.elements, feature.elements)
		maps.Copy(c.builtins, feature.builtins)
	}
	if !options.HasAPI {
		delete(c.builtins, operationTag)
	}
	return c
}

func setOf(names []string) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}

// Compile compiles one page. It does not panic: whatever goes wrong is among the diagnostics.
func (c *Compiler) Compile(in Input) (doc *Document) {
	doc = &Document{}
	defer func() {
		if cause := recover(); cause != nil {
			doc.abandon(in.File, cause)
		}
	}()
	var buffer []byte
	if reused, ok := c.buffers.Get().(*[]byte); ok {
		buffer = *reused
	}
	c.buffers.Put(new(c.compile(in, doc, buffer)))
	return doc
}

// compile fills in a document. It writes over buffer, and returns one for the next page.
func (c *Compiler) compile(in Input, doc *Document, buffer []byte) []byte {
	files := &loader{compiler: c, input: in, summary: &doc.Summary}
	page := newScope(files.parsePage(), nil, 0, map[string]any{})
	if in.Imported {
		page.props = jsx.Unknown{}
	}
	values := &evaluator{files: files, summary: &doc.Summary}
	title := doc.summarize(page, in.Post, values)

	out := &renderer{compiler: c, files: files, values: values, summary: &doc.Summary, isPost: in.Post, title: title}
	out.Reuse(buffer)
	out.renderPage(page)
	values.settleTOC(page)
	doc.copy = page.copy

	// Most pages are finished here. Building a tree for each would double the compiler's work.
	if !out.IsPlain() || in.Post || in.Imported || len(c.overrides) > 0 {
		c.compileTree(out.tree(0), out.scopes, values, doc)
	} else if out.Len() > 0 {
		doc.body = manifest.Nodes{&manifest.HTML{HTML: out.String()}}
	}
	doc.index(PlainHTML(doc.body), in.Post, out.Bytes())
	return out.Bytes()
}

// compileTree makes a body of a tree, whichever parser that came from. Tags become HTML, components
// or the content of partials, and what still needs JavaScript moves into the page's script.
func (c *Compiler) compileTree(tree dom.Tree, scopes scopes, values *evaluator, doc *Document) {
	files := values.files
	js := &scriptWriter{compiler: c, files: files, values: values, summary: &doc.Summary, scopes: scopes}
	tags := &resolver{compiler: c, files: files, values: values, summary: &doc.Summary, scopes: scopes, script: js}
	tags.reportUnpaired(tree)
	tags.resolveChildren(tree.Root)
	dom.Repair(tree.Root)
	if files.input.Imported {
		doc.Exports, doc.Props = js.exportAll()
	}
	js.finish(tree.Root)
	doc.body = dom.Body(tree.Root, c.overrides)
	if files.input.Post {
		doc.preview = dom.Body(previewOf(tree.Root), c.overrides)
	}
}

// abandon keeps of a page only what gives it a place in the site.
func (d *Document) abandon(file string, cause any) {
	*d = Document{Summary: Summary{FrontMatter: d.FrontMatter, FrontMatterLine: d.FrontMatterLine, Diagnostics: d.Diagnostics}}
	if limit, ok := cause.(syntax.LimitError); ok {
		d.Diagnostics.Add(diag.LimitExceeded, limit.At, limit.Message, limit.Hint)
		return
	}
	d.Diagnostics.Add(diag.InternalError, diag.Position{File: file}, fmt.Sprintf("compiling %s failed: %v", file, cause),
		"This is a fault in Octavo or in a Markdown extension. Please report it, with the page.")
}

// dialectOf returns the goldmark for a file, given the format that its front matter asks for, if any.
func (c *Compiler) dialectOf(file, format string) goldmark.Markdown {
	if format == "" {
		format = c.options.Format
	}
	if format == "md" || format == "detect" && !strings.EqualFold(path.Ext(file), ".mdx") {
		return c.plain()
	}
	return c.mdx()
}

// provides reports whether a component needs no import.
func (c *Compiler) provides(name string) bool { return c.registered[name] || c.moduleOf(name) != "" }

// moduleOf returns the module of a built-in that needs no import, or "".
func (c *Compiler) moduleOf(name string) string {
	if builtin := c.builtins[name]; !builtin.needsImport {
		return builtin.module
	}
	return ""
}
