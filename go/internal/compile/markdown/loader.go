package markdown

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// loader finds, reads and parses the files of one page.
type loader struct {
	compiler *Compiler
	input    Input
	summary  *Summary
	// parsed holds each file by name, so that a partial is parsed once however often it is shown.
	parsed map[string]*file
	// size is that of the page with its partials, shown files and the values of its expressions. It is
	// zero until the page draws something in.
	size source.Size
}

// file is the parsed page, or one of its partials.
type file struct {
	syntax.File
	// written is nil unless plugins have changed the file.
	written *syntax.File
	dialect goldmark.Markdown
	// bindings holds what each imported or exported name stands for.
	bindings map[string]*binding
	// frontMatter is decoded only if the file asks for it.
	frontMatter map[string]any
	// formulas is nil until the first is rendered.
	formulas map[ast.Node]string
	// shown is set once a partial has been.
	shown bool
}

func (l *loader) parsePage() *file {
	l.parsed = map[string]*file{}
	return l.parse(l.input.File, l.input.Source, true)
}

// partial returns a partial, parsed. One that cannot be read is empty.
func (l *loader) partial(importer *file, from module) *file {
	if partial := l.parsed[from.name]; partial != nil {
		return partial
	}
	text, _ := l.read(importer, from.name, from.offset)
	return l.parse(from.name, text, false)
}

func (l *loader) parse(name string, source []byte, isPage bool) *file {
	f := &file{File: syntax.File{
		Name: name, Source: source, FrontMatter: frontmatter.Find(source),
		IsProvided: l.compiler.provides, HasRegistry: l.compiler.options.HasRegistry, Diagnostics: &l.summary.Diagnostics,
	}}
	l.parsed[name] = f
	matter := f.FrontMatter
	switch {
	case matter.Unclosed:
		f.Report(diag.UnclosedFrontMatter, bytes.IndexByte(source, '-'), "the front matter is never closed", "End it with a line that holds only ---.")
	case !isPage && matter.End > matter.Start:
		f.Report(diag.PartialFrontMatter, matter.Start, "front matter has no effect in a partial", "Remove it, or move it to the page.")
	}
	if isPage {
		l.keepFrontMatter(f)
	}
	var format string
	if bytes.Contains(source[matter.Start:matter.End], []byte("mdx")) {
		options, _ := f.frontMatterValue()["mdx"].(map[string]any)
		format, _ = options["format"].(string)
	}
	f.dialect = l.compiler.dialectOf(name, format)
	if l.input.Rewrite != nil {
		l.rewrite(f)
	}
	f.Parse(f.dialect)
	if f.written != nil {
		f.keepHeadingIDs()
		if isPage {
			l.keepFrontMatter(f)
		}
	}
	l.bind(f)
	return f
}

func (l *loader) keepFrontMatter(page *file) {
	if matter := page.FrontMatter; matter.Body > 0 {
		l.summary.FrontMatter, l.summary.FrontMatterLine = bytes.Clone(page.Source[matter.Start:matter.End]), page.At(matter.Start).Line
	}
}

// frontMatterValue returns the front matter as JavaScript sees it.
func (f *file) frontMatterValue() map[string]any {
	if f.frontMatter == nil {
		f.frontMatter = f.FrontMatter.Values(f.Name, f.Source, f.Diagnostics)
	}
	return f.frontMatter
}

func (l *loader) exists(name string) bool { return l.input.Files.Exists(name) }

// nameInSite resolves a path that a file mentions, and reports it as missing if it leaves the site.
// Docusaurus allows that, so it is no error.
func (l *loader) nameInSite(f *file, written string, offset int, missing diag.Code) (name string, inside bool) {
	rest, fromRoot := strings.CutPrefix(written, "@site/")
	if fromRoot || strings.HasPrefix(written, "/") {
		name = path.Clean(strings.TrimLeft(rest, "/"))
		for _, dir := range l.compiler.options.StaticDirs {
			if static := path.Join(dir, path.Clean(rest)); !fromRoot && l.exists(static) {
				name = static
				break
			}
		}
	} else {
		name = l.input.Files.Locate(f.Name, written)
	}
	if inside = name != ".." && !strings.HasPrefix(name, "../"); !inside {
		f.Report(missing, offset, fmt.Sprintf("%q lies outside the site folder", written),
			"Move the file into the site, or name its folder under mounts in octavo.yaml.")
	} else if spellings := source.Spellings(name); len(spellings) > 1 {
		name = spellings[max(0, slices.IndexFunc(spellings, l.exists))]
	}
	return name, inside
}

// read returns the text of a file that f names at an offset, and reports it if it cannot.
func (l *loader) read(f *file, name string, offset int) ([]byte, bool) {
	text, err := l.input.Files.ReadText(name)
	if err != nil {
		source.Report(f.Diagnostics, f.At(offset), name, err)
	}
	l.expand(source.SizeOf(text), f, offset)
	return text, err == nil
}

// expand counts text that the page gains, and abandons the page once it is too large.
func (l *loader) expand(gained source.Size, from *file, offset int) {
	if l.size == (source.Size{}) {
		l.size = source.SizeOf(l.input.Source)
	}
	l.size.Bytes += gained.Bytes
	l.size.Marks += gained.Marks
	if err := l.size.Check(); err != nil {
		panic(l.tooLarge(from, offset, fmt.Sprint("with its partials and shown files ", err)))
	}
}

func (l *loader) tooLarge(from *file, offset int, message string) syntax.LimitError {
	return syntax.LimitError{At: from.At(offset), Message: l.input.File + " " + message, Hint: "Split the page, or show less in it."}
}

func (l *loader) tooDeep() syntax.LimitError {
	return syntax.LimitError{
		At:      diag.Position{File: l.input.File},
		Message: fmt.Sprintf("elements are nested more than %d deep", dom.MaxDepth),
		Hint:    "Look for tags that are never closed.",
	}
}
