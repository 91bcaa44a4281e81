package table

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
)

// index finds an entry by its exact name or, failing that, in another letter case or Unicode form,
// as the author's own file system and Docusaurus's router would.
type index struct {
	exact   map[string]*page.Entry
	folded  func() map[string]*page.Entry
	nearest func() *suggest.Index
}

func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

func newIndex(exact map[string]*page.Entry) index {
	names := sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(exact)) })
	return index{
		exact: exact,
		folded: sync.OnceValue(func() map[string]*page.Entry {
			folded := make(map[string]*page.Entry, len(exact))
			for _, name := range names() {
				folded[fold(name)] = exact[name]
			}
			return folded
		}),
		nearest: sync.OnceValue(func() *suggest.Index { return suggest.NewIndex(names()) }),
	}
}

// first returns the entry of the first name that has one.
func (x index) first(names ...string) *page.Entry {
	for _, name := range names {
		if entry := x.exact[name]; entry != nil {
			return entry
		}
	}
	for _, name := range names {
		if entry := x.folded()[fold(name)]; entry != nil {
			return entry
		}
	}
	return nil
}

func indexEntries(entries []*page.Entry) (byRoute, bySource index) {
	routes, sources := make(map[string]*page.Entry, len(entries)), make(map[string]*page.Entry, len(entries))
	for _, entry := range entries {
		routes[route.Key(entry.Path())] = entry
		if entry.File != nil {
			sources[entry.File.Name], sources[entry.Original] = entry, entry
		}
		if entry.Replaces != "" {
			sources[entry.Replaces] = entry
		}
	}
	return newIndex(routes), newIndex(sources)
}

// Route returns the page with exactly this route, but for a final slash, or nil.
func (t *Table) Route(path string) *page.Entry { return t.routes.exact[route.Key(path)] }

// PageOf returns the page of the first Markdown file that has one.
func (t *Table) PageOf(names ...string) *page.Entry { return t.sources.first(names...) }

// PageOfOriginal returns the page that shows a file or its translation, or nil.
func (t *Table) PageOfOriginal(name string) *page.Entry { return t.sources.exact[name] }

// RouteNames suggests a route for a mistyped one.
func (t *Table) RouteNames() *suggest.Index { return t.routes.nearest() }

// SourceNames suggests a Markdown file for a mistyped one.
func (t *Table) SourceNames() *suggest.Index { return t.sources.nearest() }

// PageAt returns the page at the first path that has one, with or without an .html ending that is not a file's.
func (t *Table) PageAt(paths ...string) *page.Entry {
	var keys []string
	for _, path := range paths {
		keys = append(keys, route.Key(path))
		if plain, ok := strings.CutSuffix(path, ".html"); ok && t.FileAt(path) == "" {
			keys = append(keys, plain, strings.TrimSuffix(plain, "/index"))
		}
	}
	return t.routes.first(keys...)
}

// FileAt returns where the first of the paths that names a file is served, or "".
func (t *Table) FileAt(paths ...string) string {
	for _, path := range paths {
		if t.files[path] || t.files[route.Key(path)+"/index.html"] {
			return path
		}
		for _, base := range []string{t.Style.BaseURL, t.FileStyle.BaseURL} {
			if relative, ok := strings.CutPrefix(path, base); ok && t.shared[relative]+t.shared[route.Key(relative)+"/index.html"] != "" {
				return t.FileStyle.BaseURL + relative
			}
		}
	}
	return ""
}
