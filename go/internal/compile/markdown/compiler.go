package markdown

import (
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/yuin/goldmark"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Compiler compiles the pages of one site. It is safe for concurrent use.
type Compiler struct {
	options Options
	// mdx and plain are made on first use, where a panic in an extension is caught.
	mdx, plain            func() goldmark.Markdown
	registered, overrides map[string]bool
	// buffers holds the output buffers of finished pages.
	buffers sync.Pool
}

// New returns a compiler.
func New(options Options) *Compiler {
	dialect := func(mdx bool) func() goldmark.Markdown {
		return sync.OnceValue(func() goldmark.Markdown {
			markdown := syntax.New(syntax.Options{MDX: mdx, NoEmoji: options.NoEmoji, Admonitions: options.Admonitions, Extensions: options.Extensions})
			addRenderers(markdown)
			return markdown
		})
	}
	return &Compiler{
		options: options, mdx: dialect(true), plain: dialect(false),
		registered: setOf(options.Components), overrides: setOf(options.Overrides),
	}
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
	p := &page{compiler: c, input: in, doc: doc}
	if buffer, ok := c.buffers.Get().(*[]byte); ok {
		p.Reuse(*buffer)
	}
	p.compile()
	c.buffers.Put(new(p.Bytes()))
	return doc
}

// abandon keeps of a page only what gives it a place in the site.
func (d *Document) abandon(file string, cause any) {
	*d = Document{Summary: Summary{FrontMatter: d.FrontMatter, FrontMatterLine: d.FrontMatterLine, Diagnostics: d.Diagnostics}}
	if refusal, ok := cause.(syntax.Refusal); ok {
		d.Diagnostics.Add(diag.LimitExceeded, refusal.At, refusal.Message, refusal.Hint)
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

func (c *Compiler) provides(name string) bool {
	return c.registered[name] || builtinModules[name] != ""
}
