package outdir

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/parallel"
)

// tree is what a folder holds, by slash-separated path.
type tree struct {
	root  string
	files map[string]stamp
	mu    sync.Mutex // guards dirs
	dirs  map[string]bool
}

// scan reads the tree at root, which need not exist, apart from the folder skip. It follows no link.
func scan(ctx context.Context, root, skip string) (*tree, error) {
	t := &tree{root: root, files: map[string]stamp{}, dirs: map[string]bool{}}
	if _, err := os.Lstat(root); errors.Is(err, fs.ErrNotExist) {
		return t, nil
	}
	for level := []string{"."}; len(level) > 0; {
		listings := make([][]entry, len(level))
		err := parallel.Try(ctx, len(level), 0, func(i int) (err error) {
			listings[i], err = list(t.name(level[i]))
			return err
		})
		if err != nil {
			return nil, err
		}
		var next []string
		for i, listing := range listings {
			for _, entry := range listing {
				switch child := path.Join(level[i], entry.name); {
				case !entry.isDir:
					t.files[child] = entry.stamp
				case level[i] != "." || t.name(child) != skip:
					t.dirs[child] = true
					next = append(next, child)
				}
			}
		}
		level = next
	}
	return t, nil
}

type entry struct {
	name  string
	isDir bool
	stamp stamp
}

func list(dir string) ([]entry, error) {
	found, err := os.ReadDir(dir)
	entries := make([]entry, len(found))
	for i, child := range found {
		entries[i] = entry{name: child.Name(), isDir: child.IsDir()}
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

func (t *tree) name(path string) string {
	return t.root + string(filepath.Separator) + filepath.FromSlash(path)
}

func (t *tree) has(path string) bool {
	_, isFile := t.files[path]
	return isFile || t.dirs[path]
}

// clear makes way for a new file: its folder exists afterwards, and the file does not.
func (t *tree) clear(file string) error {
	if _, ok := t.files[file]; ok {
		return os.Remove(t.name(file))
	}
	return t.makeDir(path.Dir(file))
}

func (t *tree) makeDir(dir string) error {
	t.mu.Lock()
	exists := dir == "." || t.dirs[dir]
	t.mu.Unlock()
	if exists {
		return nil
	}
	if err := t.makeDir(path.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(t.name(dir), 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	t.mu.Lock()
	t.dirs[dir] = true
	t.mu.Unlock()
	return nil
}

// prune removes what is not a wanted, regular file, and then the folders that hold nothing.
func (t *tree) prune(ctx context.Context, wanted func(path string) bool) error {
	var stale []string
	used := make(map[string]bool, len(t.dirs))
	for file, stamp := range t.files {
		if stamp == irregular || !wanted(file) {
			stale = append(stale, file)
			delete(t.files, file)
			continue
		}
		for dir := path.Dir(file); !used[dir]; dir = path.Dir(dir) {
			used[dir] = true
		}
	}
	slices.Sort(stale)
	if err := parallel.Try(ctx, len(stale), 0, func(i int) error { return os.Remove(t.name(stale[i])) }); err != nil {
		return err
	}
	var empty []string
	for dir := range t.dirs {
		if !used[dir] {
			empty = append(empty, dir)
			delete(t.dirs, dir)
		}
	}
	slices.Sort(empty)
	for _, dir := range slices.Backward(empty) {
		if err := os.RemoveAll(t.name(dir)); err != nil {
			return err
		}
	}
	return nil
}

// create fails if the file exists, for it might be a link to a published one.
func create(name string, content []byte) (stamp, error) {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return stamp{}, err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err != nil {
		return stamp{}, err
	}
	// Windows settles a file's time only when it is closed.
	info, err := os.Lstat(name)
	if err != nil {
		return stamp{}, err
	}
	return stampOf(info), nil
}
