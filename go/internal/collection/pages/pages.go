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
	for _, file := range in.LoadMarkdown(ctx, frontmatter.PageKind, dir, config.Collection{}) {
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
	for _, relative := range in.Tree.Walk(dir, func(relative string, isDir bool) bool {
		return content.IsExcluded(relative, nil) || !isDir && !isComponent(relative)
	}, in.Diags) {
		found = append(found, manifest.ReactPage{Path: in.Style.Path(slugOf(relative)), File: path.Join(dir, relative)})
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

// Redirects returns a page for each old address. Where it leads is as written, until ResolveRedirects.
func Redirects(in *page.Inputs) (entries []*page.Entry) {
	for _, redirect := range in.Config.Redirects {
		for _, from := range redirect.From {
			entries = append(entries, Redirect(in.Style.Path(route.Unescape(from.Value)), redirect.To.Value, from.At))
		}
	}
	return entries
}

// ResolveRedirects resolves where redirects lead, and reports those that lead back to themselves.
func ResolveRedirects(entries []*page.Entry, link page.Linker, diags *diag.List) {
	next := map[string]string{}
	for _, entry := range entries {
		redirect := entry.Page.(*manifest.RedirectPage)
		redirect.To = link(redirect.To, entry.At)
		to, _, _ := strings.Cut(redirect.To, "#")
		next[redirect.Path], _, _ = strings.Cut(to, "?")
	}
	for _, entry := range entries {
		// Browsers give up on a chain at about this length.
		const maxHops = 20
		path := entry.Path()
		for hops := 0; hops < maxHops && path != ""; hops++ {
			path = next[path]
		}
		if path != "" {
			diags.Add(diag.InvalidRoute, entry.At, "the redirect from "+entry.Path()+" never reaches a page", "Make it lead straight to one.")
		}
	}
}

// Redirect returns a page that sends its reader elsewhere.
func Redirect(from, to string, at diag.Position) *page.Entry {
	return &page.Entry{Page: &manifest.RedirectPage{PageMeta: manifest.PageMeta{Path: from, Title: "Redirecting", NoIndex: true}, To: to}, At: at}
}
