package outdir

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// CopyTo copies the files that were put into dir, where they may be changed freely.
func (s *Stage) CopyTo(ctx context.Context, dir string) error {
	paths := slices.Sorted(maps.Keys(s.claimed))
	return parallel.Try(ctx, len(paths), 0, func(i int) error {
		name := filepath.Join(dir, filepath.FromSlash(paths[i]))
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		staged, err := os.Open(s.staged.name(paths[i]))
		if err != nil {
			return err
		}
		defer staged.Close()
		_, err = create(name, copying(staged))
		return err
	})
}

// Adopt makes the build hold exactly the files of dir. One that differs from the staged file is keyed by its own
// content, so no later build takes it for the file that it has replaced.
func (s *Stage) Adopt(ctx context.Context, dir string) error {
	var paths []string
	draft, stage := os.DirFS(dir), os.DirFS(s.Dir())
	err := fs.WalkDir(draft, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil {
		return err
	}
	files, same := make([]output.File, len(paths)), make([]bool, len(paths))
	err = parallel.Try(ctx, len(paths), 0, func(i int) (err error) {
		if files[i], err = output.Copy(draft, paths[i]); err != nil {
			return fmt.Errorf("cannot publish %s: %w", paths[i], err)
		}
		if s.Has(paths[i]) {
			staged, err := output.Copy(stage, paths[i])
			same[i] = err == nil && staged.Key == files[i].Key
		}
		return nil
	})
	if err != nil {
		return err
	}

	var changed []output.File
	claimed := s.claimed
	s.claimed = make(map[string]record, len(paths))
	clear(s.folded)
	for i, path := range paths {
		if !same[i] {
			changed = append(changed, files[i])
		} else if s.claimed[path] = claimed[path]; s.folded != nil {
			s.folded[fold(path)] = true
		}
	}
	if err := s.Prune(ctx, s.Has); err != nil {
		return err
	}
	return s.Put(ctx, changed)
}
