package markdown

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// rewrite runs remark and rehype plugins on a file that is yet to be parsed, and puts their text in place of its own.
func (l *loader) rewrite(f *file) {
	written := f.File
	written.Diagnostics = &diag.List{}
	written.Parse(f.dialect)
	job := unified.RewriteJob{
		Name: f.Name, Text: string(f.Source), IsMDX: f.dialect == l.compiler.mdx(),
		Body: f.FrontMatter.Body, Landmarks: landmarksOf(&written), FrontMatter: maps.Clone(f.frontMatterValue()),
		Variables: l.compiler.options.Variables,
	}
	// YAML has values, such as .inf, that JSON lacks.
	maps.DeleteFunc(job.FrontMatter, func(_ string, value any) bool {
		_, err := json.Marshal(value)
		return err != nil
	})
	result := l.input.Rewrite(job)
	for _, m := range result.Messages {
		code := diag.PluginMessage
		if m.Fatal {
			code = diag.PluginFailed
		}
		f.Diagnostics.Add(code, diag.Position{File: m.File, Line: m.Line, Column: m.Column}, m.Message, m.Hint)
	}
	if result.Text != "" {
		source := []byte(result.Text)
		f.written, f.frontMatter = &written, nil
		if result.NeedsMDX {
			f.dialect = l.compiler.mdx()
		}
		f.File = syntax.File{
			Name: f.Name, Source: source, FrontMatter: frontmatter.Find(source), Origins: result.Origins,
			IsProvided: f.IsProvided, HasRegistry: f.HasRegistry, Diagnostics: f.Diagnostics,
		}
	}
}

// asWritten returns the file as its author has it.
func (f *file) asWritten() *syntax.File {
	if f.written != nil {
		return f.written
	}
	return &f.File
}

// attributesAt returns what plugins have set on the link, image or heading that starts at an offset.
func (f *file) attributesAt(offset int) map[string]string {
	if origin := f.OriginOf(offset); origin != nil && origin.Offset == offset {
		return origin.Attributes
	}
	return nil
}

// keepHeadingIDs gives headings the ids that they had before plugins changed them, or that plugins chose.
func (f *file) keepHeadingIDs() {
	for heading := range f.HeadingIDs {
		if id := f.attributesAt(heading.Pos())["id"]; id != "" {
			f.HeadingIDs[heading] = id
		}
	}
}

// addPluginAttributes gives the element of a link, an image or a heading what plugins have set on it.
func addPluginAttributes(r *renderer, element *dom.Node, node ast.Node) {
	file := r.scope.file
	if file.Origins == nil {
		return
	}
	start := node.Pos()
	if link, ok := node.(*ast.AutoLink); ok {
		start = startOfAutoLink(&file.File, link)
	}
	attributes := file.attributesAt(start)
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		if name != "id" || node.Kind() != ast.KindHeading || element.Name == "h1" {
			element.Set(name, attributes[name])
		}
	}
}
