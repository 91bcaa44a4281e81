package pipeline

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/emit/search"
	"github.com/octavo-docs/octavo/go/internal/emit/search/searchable"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/jsonfile"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/internal/tool/release"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Files returns every file of the manifest, and the routes. No page is made until its bytes are asked for.
func (r *Result) Files(ctx context.Context) ([]output.File, []manifest.Route, error) {
	index := r.startIndexing(ctx)
	defer func() { _, _ = index() }() // Nothing may go on reading a result that its caller closes.
	data, err := r.dataFiles(ctx)
	if err != nil {
		return nil, nil, err
	}
	keys := make(map[string]output.Key, len(data))
	for _, file := range data {
		keys[file.Path] = file.Key
	}

	pages, routes := make([]output.File, len(r.Entries)), make([]manifest.Route, len(r.Entries))
	err = parallel.For(ctx, len(r.Entries), r.opts.Workers, func(i int) {
		entry := r.Entries[i]
		pages[i] = r.pageFile(entry)
		routes[i] = manifest.Route{Path: entry.Path(), Kind: manifest.Kind(entry.Page), Key: pages[i].Key.With(keys, manifest.Needs(entry.Page)).String()}
	})
	if err != nil {
		return nil, nil, err
	}
	served, err := r.otherFiles(ctx, pages, index)
	if err != nil {
		return nil, nil, err
	}
	slices.SortFunc(routes, func(a, b manifest.Route) int { return strings.Compare(a.Path, b.Path) })
	list, err := output.JSON(manifest.RouteList{Routes: routes})
	return slices.Concat(data, pages, served, []output.File{output.Fixed(manifest.RoutesFile, list)}), routes, err
}

// startIndexing returns a function that waits for the files of the search index.
func (r *Result) startIndexing(ctx context.Context) func() ([]output.File, error) {
	index := sync.OnceValues(func() ([]output.File, error) { return r.searchFiles(ctx) })
	go func() { _, _ = index() }()
	return index
}

// otherFiles returns the files that a manifest.Manifest holds as bytes, given the file of each page.
func (r *Result) otherFiles(ctx context.Context, pages []output.File, index func() ([]output.File, error)) ([]output.File, error) {
	public, err := r.publicFiles(ctx)
	for i, entry := range r.Entries {
		if twin, ok := r.twinFile(entry, pages[i].Key); ok {
			public = append(public, twin)
		}
	}
	shards, indexErr := index()
	return slices.Concat(public, r.scriptFiles(), shards), errors.Join(err, indexErr)
}

// dataFiles returns the site file, the app file, the sidebars and the versions.
func (r *Result) dataFiles(ctx context.Context) ([]output.File, error) {
	values := map[string]any{manifest.SiteFile: r.Site, manifest.AppFile: r.App}
	for name, sidebar := range r.sidebars {
		values[name] = sidebar
	}
	for _, version := range r.docs.Versions {
		values[version.File] = version.List()
	}
	return jsonfile.Encode(ctx, values, r.opts.Workers)
}

func (r *Result) pageFile(entry *page.Entry) output.File {
	toc := r.in.Config.TableOfContents
	return lazyFile(manifest.PageFile(r.Site.BaseURL, entry.Path()), entry.At.File,
		inputsKey(append([]*page.Entry{entry}, entry.Previews...), entry.Page, toc.MinHeadingLevel.Value, toc.MaxHeadingLevel.Value),
		func() ([]byte, error) { return output.JSON(entry.Complete(toc)) })
}

// inputsKey stands for the bodies of entries, the given values, and this compiler.
func inputsKey(entries []*page.Entry, values ...any) output.Key {
	compiler := release.Key()
	bodies := compiler[:]
	for _, entry := range entries {
		if entry.File == nil {
			continue
		}
		key := entry.File.Key()
		bodies = append(bodies, key[:]...)
		for _, target := range entry.Links.Targets {
			bodies = append(binary.AppendUvarint(bodies, uint64(len(target.URL))), target.URL...)
			bodies = strconv.AppendBool(binary.AppendVarint(binary.AppendVarint(bodies, int64(target.Width)), int64(target.Height)), target.NewTab)
		}
		values = append(values, entry.Links.Cards)
	}
	encoded, _ := output.JSON(values) // What cannot be encoded fails again when the file is made.
	return output.KeyOf(bodies, encoded)
}

// lazyFile turns a panic while the file is made into an error that names its source.
func lazyFile(path, source string, key output.Key, produce func() ([]byte, error)) output.File {
	return output.File{Path: path, Key: key, Bytes: func() (data []byte, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("%s: internal error: %v", source, cause)
			}
		}()
		return produce()
	}}
}

// scriptFiles returns the JavaScript of the pages that have any.
func (r *Result) scriptFiles() (files []output.File) {
	seen := map[string]bool{}
	for _, entry := range r.Entries {
		if entry.File != nil && entry.File.Script != nil && !seen[entry.File.Script.Path] {
			script := entry.File.Script
			seen[script.Path], files = true, append(files, output.Fixed(script.Path, []byte(script.Code)))
		}
	}
	return files
}

func (r *Result) searchFiles(ctx context.Context) ([]output.File, error) {
	if r.Site.Search == nil || r.Site.Search.Algolia != nil {
		return nil, nil
	}
	c := r.in.Config
	return search.Build(ctx, searchable.Pages(r.Entries, c), search.Options{
		Language: r.Site.Locales[0].Code, Synonyms: c.Search.Value.SynonymSets(), Workers: r.opts.Workers, Memo: r.opts.Cache.index,
	})
}
