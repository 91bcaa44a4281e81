package service

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/output"
	"github.com/octavo-docs/octavo/go/internal/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

// stored is a manifest that was written earlier.
type stored struct {
	*compiled
	files  []output.File
	routes []manifest.Route
}

func readStored(ctx context.Context, fsys fs.FS) (*stored, error) {
	var (
		site   manifest.Site
		app    manifest.App
		routes manifest.RouteList
	)
	if err := readJSON(fsys, manifest.SiteFile, &site); err != nil {
		return nil, err
	}
	if site.FormatVersion != manifest.FormatVersion {
		return nil, fmt.Errorf("it has format version %d, but this release reads version %d", site.FormatVersion, manifest.FormatVersion)
	}
	if err := errors.Join(readJSON(fsys, manifest.AppFile, &app), readJSON(fsys, manifest.RoutesFile, &routes)); err != nil {
		return nil, err
	}
	open := func(path string) (output.File, bool) {
		return output.File{Path: path, Bytes: func() ([]byte, error) { return fs.ReadFile(fsys, path) }}, true
	}
	s := &stored{routes: routes.Routes}
	err := fs.WalkDir(fsys, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(path, ".") {
			file, _ := open(path)
			s.files = append(s.files, file)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	err = parallel.Try(ctx, len(s.files), 0, func(i int) error {
		content, err := s.files[i].Bytes()
		s.files[i].Key = output.KeyOf(content)
		return err
	})
	if err != nil {
		return nil, err
	}
	s.compiled, err = withSources(&site, &app, open)
	return s, err
}

func readJSON(fsys fs.FS, name string, value any) error {
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, value); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
