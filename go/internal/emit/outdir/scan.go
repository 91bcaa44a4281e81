package outdir

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// scanner reads a tree. Adding, removing or renaming an entry changes the time of its folder, so
// a folder that has the time of the last build is not listed again.
type scanner struct {
	last stamps
	side side
	// linkedTo is the tree whose files this one's are hard links to, or nil.
	linkedTo *tree
	// skip names a folder to leave out.
	skip string
	// now is the file system's time.
	now int64
}

type entry struct {
	path  string
	isDir bool
	stamp stamp
}

// scan reads the tree at root, which need not exist. It follows no link.
func (s scanner) scan(ctx context.Context, root string) (*tree, error) {
	t := &tree{root: root, files: make(map[string]stamp, len(s.last.files)), dirs: make(map[string]int64, len(s.last.folders))}
	if _, err := os.Lstat(root); errors.Is(err, fs.ErrNotExist) {
		return t, nil
	}
	for level := []string{"."}; len(level) > 0; {
		listings, times := make([][]entry, len(level)), make([]int64, len(level))
		err := parallel.Try(ctx, len(level), 0, func(i int) (err error) {
			times[i] = t.settledTime(level[i], s.now)
			listings[i], err = s.entries(t, level[i], times[i])
			return err
		})
		if err != nil {
			return nil, err
		}
		var next []string
		for i, listing := range listings {
			if level[i] != "." {
				t.dirs[level[i]] = times[i]
			}
			if len(listing) == 0 {
				t.emptied = append(t.emptied, level[i])
			}
			for _, entry := range listing {
				if !entry.isDir {
					t.files[entry.path] = entry.stamp
				} else if level[i] != "." || t.name(entry.path) != s.skip {
					next = append(next, entry.path)
				}
			}
		}
		level = next
	}
	return t, nil
}

func (s scanner) entries(t *tree, dir string, time int64) ([]entry, error) {
	known := s.last.folders[dir]
	if known == nil || time == unknownTime || time != known.times[s.side] {
		return list(t, dir)
	}
	entries := slices.Clone(known.entries)
	for i, child := range entries {
		// Writing to a file leaves the time of its folder alone, but would show in its other link too.
		if child.isDir || s.linkedTo != nil && s.linkedTo.files[child.path] == child.stamp {
			continue
		}
		info, err := os.Lstat(t.name(child.path))
		if err != nil {
			return list(t, dir)
		}
		entries[i].stamp = stampOf(info)
	}
	return entries, nil
}

func list(t *tree, dir string) ([]entry, error) {
	found, err := os.ReadDir(t.name(dir))
	entries := make([]entry, len(found))
	for i, child := range found {
		entries[i] = entry{path: path.Join(dir, child.Name()), isDir: child.IsDir()}
		if !child.IsDir() {
			info, err := child.Info()
			if err != nil {
				return nil, err
			}
			entries[i].stamp = stampOf(info)
		}
	}
	return entries, err
}
