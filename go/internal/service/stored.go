package service

import (
	"context"
	"errors"
	"io/fs"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
	"github.com/octavo-docs/octavo/go/internal/tool/jsonfile"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

// stored is a manifest that was written earlier.
type stored struct {
	*protocol.Compiled
	files  []output.File
	routes []manifest.Route
}

func readStored(ctx context.Context, fsys fs.FS) (*stored, error) {
	var (
		site   manifest.Site
		app    manifest.App
		routes manifest.RouteList
	)
	if err := jsonfile.CheckFormat(fsys, manifest.SiteFile, manifest.FormatVersion); err != nil {
		return nil, err
	}
	if err := errors.Join(
		jsonfile.Read(fsys, manifest.SiteFile, &site), jsonfile.Read(fsys, manifest.AppFile, &app), jsonfile.Read(fsys, manifest.RoutesFile, &routes),
	); err != nil {
		return nil, err
	}
	open := func(path string) (output.File, bool) {
		return output.File{Path: path, Bytes: func() ([]byte, error) { return fs.ReadFile(fsys, path) }}, true
	}
	s, unknown := &stored{}, map[string]bool{}
	for _, route := range routes.Routes {
		if manifest.IsKnownKind(route.Kind) {
			s.routes = append(s.routes, route)
		} else {
			unknown[manifest.PageFile(site.BaseURL, route.Path)] = true
		}
	}
	err := fs.WalkDir(fsys, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(path, ".") && !unknown[path] {
			s.files = append(s.files, output.File{Path: path})
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	err = parallel.Try(ctx, len(s.files), 0, func(i int) (err error) {
		s.files[i], err = output.Copy(fsys, s.files[i].Path)
		return err
	})
	if err != nil {
		return nil, err
	}
	s.Compiled, err = withSources(&site, &app, open)
	return s, err
}
