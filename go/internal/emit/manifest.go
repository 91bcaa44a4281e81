package emit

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

// Manifest makes every file, and holds it in memory, so that the site's folders can be closed. It
// passes each page to transform, if that is not nil, and returns what goes wrong there.
func (x *Index) Manifest(ctx context.Context, transform func(manifest.Page) error) (*manifest.Manifest, diag.List, error) {
	listings, err := x.listAll(ctx)
	if err != nil {
		return nil, nil, err
	}
	var first *manifest.Manifest
	var mistakes diag.List
	for _, l := range listings {
		m, more, err := x.manifestOf(ctx, l.items, l.files, transform)
		if err != nil {
			return nil, nil, err
		}
		if mistakes = append(mistakes, more...); first == nil {
			first = m
		} else {
			m.App, first.Locales = first.App, append(first.Locales, m)
		}
	}
	return first, mistakes, nil
}

func (x *Index) manifestOf(ctx context.Context, items []item, files []output.File, transform func(manifest.Page) error) (*manifest.Manifest, diag.List, error) {
	values, mistakes := make([]any, len(items)), make([]diag.List, len(items))
	if err := parallel.Try(ctx, len(items), x.workers, func(i int) (err error) {
		switch it := items[i]; {
		case it.page != nil:
			values[i] = transformed(it, transform, &mistakes[i])
		case it.value != nil:
			values[i] = it.value()
		default:
			values[i], err = files[i].Bytes()
		}
		return err
	}); err != nil {
		return nil, nil, err
	}

	m := &manifest.Manifest{
		Pages: []manifest.Page{}, Sidebars: map[string]manifest.SidebarFile{}, Versions: map[string]manifest.VersionFile{},
		Lists: map[string]manifest.ListFile{}, Files: map[string][]byte{},
	}
	for i, value := range values {
		switch path := items[i].path; value := value.(type) {
		case *manifest.Site:
			m.Site = value
		case *manifest.App:
			m.App = value
		case manifest.Page:
			m.Pages = append(m.Pages, value)
		case manifest.SidebarFile:
			m.Sidebars[path] = value
		case manifest.VersionFile:
			m.Versions[path] = value
		case manifest.ListFile:
			m.Lists[path] = value
		case []byte:
			m.Files[path] = value
		}
	}
	slices.SortFunc(m.Pages, func(a, b manifest.Page) int { return strings.Compare(a.Meta().Path, b.Meta().Path) })
	return m, slices.Concat(mistakes...), nil
}

func transformed(it item, transform func(manifest.Page) error, diags *diag.List) (page manifest.Page) {
	entry := it.page
	at := diag.Position{File: entry.At.File}
	defer func() {
		if cause := recover(); cause != nil {
			diags.Add(diag.InternalError, at, fmt.Sprintf("making the page %s panicked: %v", entry.Path(), cause),
				"Look at the program's Transform function. If it has none, report this as a fault in Octavo.")
		}
	}()
	page = it.value().(manifest.Page)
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
