// Package pages makes the routes of src/pages, and those that octavo.yaml declares.
package pages

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

const dir = "src/pages"

// slugOf routes a/index.md to /a/, and a/b.md to /a/b.
func slugOf(relative string) string {
	slug := "/" + content.WithoutExtension(relative)
	if folder, name := path.Split(slug); strings.EqualFold(name, "index") {
		return folder
	}
	return slug
}

// Markdown loads the Markdown pages.
func Markdown(ctx context.Context, in *page.Inputs) (entries []*page.Entry) {
	for _, file := range in.LoadMarkdown(ctx, frontmatter.PageKind, dir, config.Collection{Patterns: in.Config.Pages}) {
		if in.IsDraft(file) {
			continue
		}
		relative, _ := source.Below(dir, file.Name)
		p := &manifest.MarkdownPage{PageMeta: manifest.PageMeta{Path: in.Style.Path(file.Front.Slug.Or(slugOf(relative)))}}
		entry := in.NewEntry(p, file, dir, config.Collection{})
		entry.Section, entry.Group = "Pages", "Pages"
		p.EditURL = file.Front.EditURL.Value
		p.HideTitle = p.HideTitle || p.ShownTitle() == ""
		entries = append(entries, entry)
	}
	return entries
}

// React lists the React pages.
func React(in *page.Inputs) []manifest.ReactPage {
	found := []manifest.ReactPage{}
	for _, name := range content.Find(in.Tree, dir, in.Config.Pages, isComponent, in.Diags) {
		relative, _ := source.Below(dir, name)
		found = append(found, manifest.ReactPage{Path: in.Style.Path(slugOf(relative)), File: name})
	}
	return found
}

func isComponent(name string) bool {
	inner := path.Ext(content.WithoutExtension(name))
	return slices.Contains([]string{".js", ".jsx", ".ts", ".tsx"}, path.Ext(name)) && !slices.Contains([]string{".d", ".test", ".spec"}, inner)
}

// App returns the routes that the app renders by itself: its React pages, and those that it declares.
func App(in *page.Inputs, react []manifest.ReactPage) (entries []*page.Entry) {
	taken := map[string]bool{}
	add := func(path string, at diag.Position) {
		taken[route.Key(path)] = true
		entries = append(entries, &page.Entry{Page: &manifest.AppPage{PageMeta: manifest.PageMeta{Path: path}}, At: at})
	}
	for _, p := range react {
		add(p.Path, diag.Position{File: p.File})
	}
	for _, declared := range in.Config.Routes {
		if path := in.Style.Path(declared.Value); !taken[route.Key(path)] {
			add(path, declared.At)
		}
	}
	return entries
}
