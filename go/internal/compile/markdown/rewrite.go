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
		f.written = &written
		f.File = syntax.File{
			Name: f.Name, Source: source, FrontMatter: frontmatter.Find(source), Origins: result.Origins,
			IsProvided: f.IsProvided, HasRegistry: f.HasRegistry, Diagnostics: f.Diagnostics,
		}
	}
}

func landmarksOf(f *syntax.File) (landmarks []unified.Landmark) {
	for _, comment := range f.Comments() {
		landmarks = append(landmarks, unified.Landmark{Kind: "comment", Start: comment.Start, End: comment.End})
	}
	syntax.WalkBlocks(f.Root, func(block ast.Node) bool {
		switch block := block.(type) {
		case *syntax.Admonition:
			landmarks = append(landmarks, unified.Landmark{Kind: "admonition", Start: block.Pos()})
		case *ast.Heading:
			if block.Level > 1 {
				landmarks = append(landmarks, unified.Landmark{Kind: "heading", Start: block.Pos(), ID: f.HeadingIDs[block]})
			}
		}
		return true
	})
	return landmarks
}

// asWritten returns the file as its author has it.
func (f *file) asWritten() *syntax.File {
	if f.written != nil {
		return f.written
	}
	return &f.File
}

// addPluginAttributes gives the element of a link, an image or a heading what plugins have set on it.
func addPluginAttributes(r *renderer, element *dom.Node, node ast.Node) {
	if origin := r.scope.file.OriginOf(node.Pos()); origin != nil && origin.Offset == node.Pos() {
		for _, name := range slices.Sorted(maps.Keys(origin.Attributes)) {
			element.Set(name, origin.Attributes[name])
		}
	}
}
