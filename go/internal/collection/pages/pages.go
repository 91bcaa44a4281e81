// Package pages makes the routes of src/pages, and those that octavo.yaml declares.
package pages

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/article"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/locale"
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
func Markdown(ctx context.Context, patterns config.Patterns, reader *article.Reader, diags *diag.List) (entries []*page.Entry) {
	l := reader.Locale
	files, _ := reader.Read(ctx, frontmatter.PageKind, l.Overlay(dir, l.PagesDir(), diags), patterns, diags)
	for _, file := range files {
		p := &manifest.MarkdownPage{PageMeta: manifest.PageMeta{Path: l.Style.Path(file.Front.Slug.Or(slugOf(file.Relative)))}}
		entry := reader.NewEntry(p, file, config.Collection{}, diags)
		entry.Group = l.Catalog.Text("octavo.search.pagesGroup")
		entry.Section = entry.Group
		p.EditURL = file.Front.EditURL.Value
		p.HideTitle = p.HideTitle || p.ShownTitle() == ""
		entries = append(entries, entry)
	}
	return entries
}

// React lists the React pages.
func React(tree *source.Tree, patterns config.Patterns, l *locale.Locale, diags *diag.List) []manifest.ReactPage {
	found, folder := []manifest.ReactPage{}, l.Overlay(dir, l.PagesDir(), diags)
	for _, name := range discover.Find(tree, dir, patterns, isComponent, diags) {
		relative, _ := source.Below(dir, name)
		found = append(found, manifest.ReactPage{Path: l.Style.Path(slugOf(relative)), File: cmp.Or(folder.Translation(relative), name)})
	}
	return found
}

func isComponent(name string) bool {
	inner := path.Ext(content.WithoutExtension(name))
	return slices.Contains([]string{".js", ".jsx", ".ts", ".tsx"}, path.Ext(name)) && !slices.Contains([]string{".d", ".test", ".spec"}, inner)
}

// App returns the routes that the app renders by itself: its React pages, and those that it declares.
func App(react []manifest.ReactPage, routes []config.Text, l *locale.Locale) (entries []*page.Entry) {
	taken := map[string]bool{}
	add := func(path string, at diag.Position) {
		taken[route.Key(path)] = true
		entries = append(entries, &page.Entry{Page: &manifest.AppPage{PageMeta: manifest.PageMeta{Path: path}}, At: at})
	}
	for _, p := range react {
		add(p.Path, diag.Position{File: p.File})
	}
	for _, declared := range routes {
		if path := l.Style.Path(declared.Value); !taken[route.Key(path)] {
			add(path, declared.At)
		}
	}
	return entries
}
