package pipeline

import (
	"context"
	"fmt"
	"slices"
	"strings"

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
