package pipeline

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/outdir"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Manifest makes every page and file, and holds them in memory, so that the result can be closed.
// It passes each page to transform, if that is not nil, and adds what goes wrong there to Diagnostics.
func (r *Result) Manifest(ctx context.Context, transform func(manifest.Page) error) (*manifest.Manifest, error) {
	m := &manifest.Manifest{
		Site: r.Site, App: r.App, Pages: make([]manifest.Page, len(r.Entries)),
		Sidebars: r.sidebars, Versions: map[string]manifest.VersionFile{}, Files: map[string][]byte{},
	}
	for _, version := range r.docs.Versions {
		m.Versions[version.File] = version.List()
	}
	mistakes := make([]diag.List, len(r.Entries))
	if err := parallel.For(ctx, len(r.Entries), r.opts.Workers, func(i int) {
		m.Pages[i] = r.transformed(i, transform, &mistakes[i])
	}); err != nil {
		return nil, err
	}

	files, err := r.otherFiles(ctx, make([]output.File, len(r.Entries)), r.startIndexing(ctx))
	if err != nil {
		return nil, err
	}
	contents := make([][]byte, len(files))
	if err := parallel.Try(ctx, len(files), r.opts.Workers, func(i int) (err error) {
		contents[i], err = files[i].Bytes()
		return err
	}); err != nil {
		return nil, err
	}
	for i, file := range files {
		m.Files[file.Path] = contents[i]
	}

	if more := slices.Concat(mistakes...); len(more) > 0 {
		r.Diagnostics = r.diagnose(more)
	}
	m.Pages = slices.DeleteFunc(m.Pages, func(page manifest.Page) bool { return page == nil })
	slices.SortFunc(m.Pages, func(a, b manifest.Page) int { return strings.Compare(a.Meta().Path, b.Meta().Path) })
	return m, nil
}

// WriteManifest writes what Manifest and its Write would, but holds only the files in hand in memory.
func (r *Result) WriteManifest(ctx context.Context, dir string) error {
	files, routes, err := r.Files(ctx)
	if err != nil {
		return err
	}
	stage, err := outdir.Open(ctx, dir, outdir.Options{})
	if err != nil {
		return err
	}
	defer stage.Close()

	// The keys of stored routes stand for the bytes of pages, which are known only once those are made.
	files = slices.DeleteFunc(files, func(file output.File) bool { return file.Path == manifest.RoutesFile })
	keys := make(map[string]output.Key, len(files))
	var mutex sync.Mutex
	for i, file := range files {
		files[i].Bytes = func() ([]byte, error) {
			content, err := file.Bytes()
			key := output.KeyOf(content)
			mutex.Lock()
			defer mutex.Unlock()
			keys[file.Path] = key
			return content, err
		}
	}
	if _, err := stage.Put(ctx, files); err != nil {
		return err
	}
	needs := make(map[string][]string, len(r.Entries))
	for _, entry := range r.Entries {
		needs[entry.Path()] = manifest.Needs(entry.Page)
	}
	for i, route := range routes {
		routes[i].Key = keys[manifest.PageFile(r.Site.BaseURL, route.Path)].With(keys, needs[route.Path]).String()
	}
	list, err := output.JSON(manifest.RouteList{Routes: routes})
	if err != nil {
		return err
	}
	if _, err := stage.Put(ctx, []output.File{output.Fixed(manifest.RoutesFile, list)}); err != nil {
		return err
	}
	return stage.Commit(ctx)
}

func (r *Result) transformed(i int, transform func(manifest.Page) error, diags *diag.List) (page manifest.Page) {
	entry := r.Entries[i]
	at := diag.Position{File: entry.At.File}
	defer func() {
		if cause := recover(); cause != nil {
			diags.Add(diag.InternalError, at, fmt.Sprintf("making the page %s panicked: %v", entry.Path(), cause),
				"Look at the program's Transform function. If it has none, report this as a fault in Octavo.")
		}
	}()
	page = entry.Complete(r.in.Config.TableOfContents)
	if transform == nil {
		return page
	}
	// Pages share such things as their sidebar's files, so each is given a copy of its own.
	encoded, err := output.JSON(page)
	if err == nil {
		page, err = manifest.DecodePage(encoded)
	}
	if err == nil {
		err = transform(page)
	}
	if err != nil {
		diags.Add(diag.TransformFailed, at, fmt.Sprintf("the page %s was refused: %v", entry.Path(), err), "This comes from the program's Transform function.")
	}
	return page
}
