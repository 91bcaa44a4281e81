package service

import (
	"context"
	"errors"
	"io/fs"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/emit/search/reindex"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
	"github.com/octavo-docs/octavo/go/internal/tool/jsonfile"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

// stored is a manifest that was written earlier.
type stored struct {
	*protocol.Compiled
	locales []emit.Locale
}

func readStored(ctx context.Context, fsys fs.FS) (*stored, error) {
	if err := jsonfile.CheckFormat(fsys, manifest.SiteFile, manifest.FormatVersion); err != nil {
		return nil, err
	}
	var app manifest.App
	if err := jsonfile.Read(fsys, manifest.AppFile, &app); err != nil {
		return nil, err
	}
	dirs := []string{"."}
	for _, code := range app.Locales {
		dirs = append(dirs, manifest.LocalesDir+"/"+code)
	}
	s := &stored{}
	var sites []*manifest.Site
	for _, dir := range dirs {
		folder, err := fs.Sub(fsys, dir)
		if err != nil {
			return nil, err
		}
		locale, err := readLocale(ctx, folder)
		if err != nil {
			return nil, err
		}
		s.locales, sites = append(s.locales, locale), append(sites, locale.Site)
	}
	var err error
	s.Compiled, err = withSources(sites, &app, func(path string) (output.File, bool) {
		return output.File{Path: path, Bytes: func() ([]byte, error) { return fs.ReadFile(fsys, path) }}, true
	})
	return s, err
}

func readLocale(ctx context.Context, fsys fs.FS) (l emit.Locale, err error) {
	var routes manifest.RouteList
	if err := errors.Join(jsonfile.Read(fsys, manifest.SiteFile, &l.Site), jsonfile.Read(fsys, manifest.RoutesFile, &routes)); err != nil {
		return l, err
	}
	unknown := map[string]bool{}
	for _, route := range routes.Routes {
		if manifest.IsKnownKind(route.Kind) {
			l.Routes = append(l.Routes, route)
		} else {
			unknown[manifest.PageFile(l.Site.BaseURL, route.Path)] = true
		}
	}
	if err := fs.WalkDir(fsys, ".", func(path string, entry fs.DirEntry, err error) error {
		if path == manifest.LocalesDir {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() && !strings.HasPrefix(path, ".") && !unknown[path] {
			l.Files = append(l.Files, output.File{Path: path})
		}
		return err
	}); err != nil {
		return l, err
	}
	if err := parallel.Try(ctx, len(l.Files), 0, func(i int) (err error) {
		l.Files[i], err = output.Copy(fsys, l.Files[i].Path)
		return err
	}); err != nil {
		return l, err
	}
	l.Files, err = reindex.Renew(ctx, fsys, l.Site, l.Files)
	return l, err
}
