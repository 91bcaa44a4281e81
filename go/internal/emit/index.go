// Package emit is the last stage: it names each file of the manifest, and makes one only when asked to.
package emit

import (
	"context"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Index lists the files of a manifest, for a build, a preview and the Go API alike. It is safe for concurrent use.
type Index struct {
	sections []*section
	// dirs holds the folder of each locale in the manifest: "" for the first.
	dirs []string
	// searches has an element for each of those.
	searches []func() SearchIndex
	workers  int
}

// section is a set of files that are listed together, on the first request for one of them.
type section struct {
	// dir is the folder of its locale, and prefix starts the path of each file there. Several sections may have the same.
	dir, prefix string
	list        func() ([]item, error)
	byPath      func() map[string]item
}

// item is a file whose key has not been worked out yet.
type item struct {
	path string
	file func() (output.File, error)
	// value gives what a JSON file encodes, if manifest.Manifest holds that as a value.
	value func() any
	// page is set for the file of a page.
	page *page.Linked
}

func ready(file output.File) item {
	return item{path: file.Path, file: func() (output.File, error) { return file, nil }}
}

func readyAll(files []output.File, err error) (items []item, _ error) {
	for _, file := range files {
		items = append(items, ready(file))
	}
	return items, err
}

func (x *Index) add(dir, prefix string, list func() ([]item, error)) {
	s := &section{dir: dir, prefix: prefix, list: sync.OnceValues(list)}
	s.byPath = sync.OnceValue(func() map[string]item {
		items, _ := s.list() // Find has looked at the error.
		byPath := make(map[string]item, len(items))
		for _, it := range items {
			byPath[it.path] = it
		}
		return byPath
	})
	x.sections = append(x.sections, s)
}

// Find returns one file, and does no work for those in other sections. One that cannot be
// made tells why when its bytes are asked for. Find does not have routes.json.
func (x *Index) Find(path string) (output.File, bool) {
	failed := func(err error) (output.File, bool) {
		return output.File{Path: path, Bytes: func() ([]byte, error) { return nil, err }}, true
	}
	for _, s := range x.sections {
		relative, ok := strings.CutPrefix(path, s.dir)
		if !ok || !strings.HasPrefix(relative, s.prefix) {
			continue
		}
		if _, err := s.list(); err != nil {
			return failed(err)
		}
		if it, ok := s.byPath()[relative]; ok {
			file, err := it.file()
			if err != nil {
				return failed(err)
			}
			return file, true
		}
	}
	return output.File{}, false
}

// listing is every item of one locale, each with its file.
type listing struct {
	dir   string
	items []item
	files []output.File
}

func (x *Index) listAll(ctx context.Context) ([]listing, error) { return x.list(ctx, x.sections) }

func (x *Index) list(ctx context.Context, sections []*section) ([]listing, error) {
	items, files := make([][]item, len(sections)), make([][]output.File, len(sections))
	var group errgroup.Group
	// More would only have several locales' search indexes in memory at once.
	group.SetLimit(len(sections)/len(x.dirs) + 1)
	for i, s := range sections {
		group.Go(func() (err error) {
			if items[i], err = s.list(); err != nil {
				return err
			}
			files[i] = make([]output.File, len(items[i]))
			return parallel.Try(ctx, len(items[i]), x.workers, func(j int) (err error) {
				files[i][j], err = items[i][j].file()
				return err
			})
		})
	}
	err := group.Wait()
	listings := make([]listing, len(x.dirs))
	for i, s := range sections {
		l := &listings[slices.Index(x.dirs, s.dir)]
		l.dir, l.items, l.files = s.dir, append(l.items, items[i]...), append(l.files, files[i]...)
	}
	return listings, err
}

// Locale is the files and routes of one locale. Paths are relative to its folder in the manifest.
type Locale struct {
	Site   *manifest.Site
	Files  []output.File
	Routes []manifest.Route
	// Search lists further files. It may be nil.
	Search SearchIndex
}

// All returns every file but routes.json. No page is made until its bytes are asked for, and no search index until it is listed.
func (x *Index) All(ctx context.Context) ([]Locale, error) {
	listings, err := x.list(ctx, slices.DeleteFunc(slices.Clone(x.sections), func(s *section) bool { return s.prefix == SearchPrefix }))
	if err != nil {
		return nil, err
	}
	locales := make([]Locale, len(listings))
	for i, l := range listings {
		keys := make(map[string]output.Key, len(l.files))
		for j, it := range l.items {
			if keys[it.path] = l.files[j].Key; it.path == manifest.SiteFile {
				// A pointer into the linked site would keep all its pages in memory.
				locales[i].Site = new(*it.value().(*manifest.Site))
			}
		}
		locales[i].Files, locales[i].Routes, locales[i].Search = l.files, routesOf(l.items, keys), x.searches[i]()
	}
	return locales, nil
}

// routesOf lists the routes in order of path, given the keys of the JSON files.
func routesOf(items []item, keys map[string]output.Key) []manifest.Route {
	routes := []manifest.Route{}
	for _, it := range items {
		if p := it.page; p != nil {
			routes = append(routes, manifest.Route{Path: p.Path(), Kind: manifest.Kind(p.Page), Key: keys[it.path].With(keys, manifest.Needs(p.Page)).String()})
		}
	}
	slices.SortFunc(routes, func(a, b manifest.Route) int { return strings.Compare(a.Path, b.Path) })
	return routes
}
