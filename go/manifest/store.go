package manifest

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/outdir"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/jsonfile"
)

// Manifest is a whole compiled site, in memory.
type Manifest struct {
	Site *Site
	App  *App
	// Pages has a page for each route, in order of path.
	Pages []Page
	// Sidebars, Versions and Lists are keyed by their addresses.
	Sidebars map[string]SidebarFile
	Versions map[string]VersionFile
	Lists    map[string]ListFile
	// Files holds the content of public/, search/, messages/ and modules/, by address.
	Files map[string][]byte
	// Locales holds each further locale, as a manifest of its own that shares App.
	Locales []*Manifest
}

// ErrFormatVersion tells that a manifest was written in a format that this package cannot read.
var ErrFormatVersion = jsonfile.ErrFormatVersion

// Write makes dir hold the manifest and nothing else. It refuses a folder with files that Octavo
// did not write, and if it fails or is killed, dir is as it was.
func (m *Manifest) Write(ctx context.Context, dir string) error {
	app := *m.App
	app.Locales = nil
	var files []output.File
	for _, locale := range m.Locales {
		app.Locales = append(app.Locales, locale.Site.Locale)
		own, err := locale.files(ctx, map[string]any{})
		if err != nil {
			return err
		}
		for _, file := range own {
			file.Path = path.Join(LocalesDir, locale.Site.Locale, file.Path)
			files = append(files, file)
		}
	}
	own, err := m.files(ctx, map[string]any{AppFile: app})
	if err != nil {
		return err
	}
	return outdir.Write(ctx, dir, append(files, own...), outdir.Options{})
}

// files returns those of one locale, with any further values as JSON.
func (m *Manifest) files(ctx context.Context, values map[string]any) ([]output.File, error) {
	values[SiteFile] = m.Site
	for name, sidebar := range m.Sidebars {
		values[name] = sidebar
	}
	for name, version := range m.Versions {
		values[name] = version
	}
	for name, list := range m.Lists {
		values[name] = list
	}
	for _, page := range m.Pages {
		name := PageFile(m.Site.BaseURL, page.Meta().Path)
		if values[name] != nil {
			return nil, fmt.Errorf("two pages have the path %s", page.Meta().Path)
		}
		values[name] = page
	}

	files, err := jsonfile.Encode(ctx, values, 0)
	if err != nil {
		return nil, err
	}
	routes, err := output.JSON(m.routes(files))
	if err != nil {
		return nil, err
	}
	// Where names that differ in letter case are one file, the first is kept, and that must not be a redirect.
	rank := func(file output.File) int {
		if _, ok := values[file.Path].(*RedirectPage); ok {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(files, func(a, b output.File) int { return rank(a) - rank(b) })
	files = append(files, output.Fixed(RoutesFile, routes))
	for name, content := range m.Files {
		files = append(files, output.Fixed(name, content))
	}
	return files, nil
}

func (m *Manifest) routes(files []output.File) RouteList {
	keys := make(map[string]output.Key, len(files))
	for _, file := range files {
		keys[file.Path] = file.Key
	}
	list := RouteList{Routes: make([]Route, len(m.Pages))}
	for i, page := range m.Pages {
		route := page.Meta().Path
		list.Routes[i] = Route{Path: route, Kind: Kind(page), Key: keys[PageFile(m.Site.BaseURL, route)].With(keys, Needs(page)).String()}
	}
	slices.SortFunc(list.Routes, func(a, b Route) int { return strings.Compare(a.Path, b.Path) })
	return list
}

// Needs lists the addresses of the other files that it takes to show a page.
func Needs(page Page) []string {
	if docs, ok := page.(interface{ Place() *DocsPlace }); ok && docs.Place().Sidebar != nil {
		return append([]string{SiteFile}, docs.Place().Sidebar.Files...)
	}
	return []string{SiteFile}
}

// Read reads a manifest that Write or octavoc wrote. It fails with ErrFormatVersion if a later
// release has written one that it cannot read, and leaves out pages of kinds that it does not know.
func Read(fsys fs.FS) (*Manifest, error) {
	if err := jsonfile.CheckFormat(fsys, SiteFile, FormatVersion); err != nil {
		return nil, err
	}
	var app *App
	if err := jsonfile.Read(fsys, AppFile, &app); err != nil {
		return nil, err
	}
	m, err := readLocale(fsys, app)
	if err != nil {
		return nil, err
	}
	for _, code := range app.Locales {
		folder, err := fs.Sub(fsys, path.Join(LocalesDir, code))
		if err != nil {
			return nil, err
		}
		locale, err := readLocale(folder, app)
		if err != nil {
			return nil, fmt.Errorf("the locale %s: %w", code, err)
		}
		m.Locales = append(m.Locales, locale)
	}
	return m, nil
}

func readLocale(fsys fs.FS, app *App) (*Manifest, error) {
	m := &Manifest{App: app, Sidebars: map[string]SidebarFile{}, Versions: map[string]VersionFile{}, Lists: map[string]ListFile{}, Files: map[string][]byte{}}
	var list RouteList
	if err := errors.Join(jsonfile.Read(fsys, SiteFile, &m.Site), jsonfile.Read(fsys, RoutesFile, &list)); err != nil {
		return nil, err
	}
	for _, route := range list.Routes {
		if !IsKnownKind(route.Kind) {
			continue
		}
		name := PageFile(m.Site.BaseURL, route.Path)
		content, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		page, err := DecodePage(content)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		m.Pages = append(m.Pages, page)
	}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		switch folder, _, _ := strings.Cut(name, "/"); folder {
		case LocalesDir:
			return fs.SkipDir
		case "sidebars":
			return readInto(fsys, name, m.Sidebars)
		case "versions":
			return readInto(fsys, name, m.Versions)
		case ListsDir:
			return readInto(fsys, name, m.Lists)
		case PublicDir, MessagesDir, "search", "modules":
			m.Files[name], err = fs.ReadFile(fsys, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return m, nil
}

func readInto[T any](fsys fs.FS, name string, values map[string]T) error {
	var value T
	err := jsonfile.Read(fsys, name, &value)
	values[name] = value
	return err
}
