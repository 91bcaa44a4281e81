// Package links resolves and checks every address in a site.
package links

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

// Resolver knows every address of a site. It is safe for concurrent use.
type Resolver struct {
	in *page.Inputs
	// routes is keyed by route.Key, and sources by the name of a page's Markdown file.
	routes, sources table
	// files holds the path of each file that is served as it is.
	files map[string]bool
	// folders maps a folder to the index of its names.
	folders sync.Map
}

// table finds an entry by its exact name or, failing that, in another letter case or Unicode form,
// as the author's own file system and Docusaurus's router would.
type table struct {
	exact   map[string]*page.Entry
	folded  func() map[string]*page.Entry
	nearest func() *suggest.Index
}

func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

func newTable(exact map[string]*page.Entry) table {
	names := sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(exact)) })
	return table{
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
func (t table) first(names ...string) *page.Entry {
	for _, name := range names {
		if entry := t.exact[name]; entry != nil {
			return entry
		}
	}
	for _, name := range names {
		if entry := t.folded()[fold(name)]; entry != nil {
			return entry
		}
	}
	return nil
}

// NewResolver indexes a site's routes and the files, below the base URL, that it serves as they are.
func NewResolver(in *page.Inputs, entries []*page.Entry, files []string) *Resolver {
	routes, sources := make(map[string]*page.Entry, len(entries)), make(map[string]*page.Entry, len(entries))
	for _, entry := range entries {
		routes[route.Key(entry.Path())] = entry
		if entry.File != nil {
			sources[entry.File.Name] = entry
		}
	}
	r := &Resolver{in: in, routes: newTable(routes), sources: newTable(sources), files: make(map[string]bool, len(files))}
	for _, file := range files {
		r.files[in.Style.BaseURL+file] = true
	}
	return r
}

// pageAt returns the page at the first path that has one, with or without an .html ending that is not a file's.
func (r *Resolver) pageAt(paths ...string) *page.Entry {
	var keys []string
	for _, path := range paths {
		keys = append(keys, route.Key(path))
		if plain, ok := strings.CutSuffix(path, ".html"); ok && !r.files[path] {
			keys = append(keys, plain, strings.TrimSuffix(plain, "/index"))
		}
	}
	return r.routes.first(keys...)
}

// fileAt returns the first path at which a file is served, or "".
func (r *Resolver) fileAt(paths ...string) string {
	for _, path := range paths {
		if r.files[path] || r.files[route.Key(path)+"/index.html"] {
			return path
		}
	}
	return ""
}
