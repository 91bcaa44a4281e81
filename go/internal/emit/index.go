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
	workers  int
}

// section is a set of files that are listed together, on the first request for one of them.
type section struct {
	// prefix starts the path of each file. Several sections may have the same.
	prefix string
	list   func() ([]item, error)
	byPath func() map[string]item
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

func (x *Index) add(prefix string, list func() ([]item, error)) {
	s := &section{prefix: prefix, list: sync.OnceValues(list)}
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
		if !strings.HasPrefix(path, s.prefix) {
			continue
		}
		if _, err := s.list(); err != nil {
			return failed(err)
		}
		if it, ok := s.byPath()[path]; ok {
			file, err := it.file()
			if err != nil {
				return failed(err)
			}
			return file, true
		}
	}
	return output.File{}, false
}

// resolve lists every item, each with its file.
func (x *Index) resolve(ctx context.Context) ([]item, []output.File, error) {
	items, files := make([][]item, len(x.sections)), make([][]output.File, len(x.sections))
	var group errgroup.Group
	for i, s := range x.sections {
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
	return slices.Concat(items...), slices.Concat(files...), err
}

// All returns every file, and the routes. No page is made until its bytes are asked for.
func (x *Index) All(ctx context.Context) ([]output.File, []manifest.Route, error) {
	items, files, err := x.resolve(ctx)
	if err != nil {
		return nil, nil, err
	}
	keys := make(map[string]output.Key, len(files))
	for i, file := range files {
		if items[i].value != nil {
			keys[file.Path] = file.Key
		}
	}
	routes := routesOf(items, keys)
	list, err := output.JSON(manifest.RouteList{Routes: routes})
	return append(files, output.Fixed(manifest.RoutesFile, list)), routes, err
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
