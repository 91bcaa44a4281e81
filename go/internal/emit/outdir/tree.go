package outdir

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// tree is what a folder holds, by slash-separated path.
type tree struct {
	root  string
	files map[string]stamp
	mu    sync.Mutex // guards files and dirs while files are made
	// dirs holds a time for each folder but the root. While a folder has that time, it has the entries that are known.
	dirs map[string]int64
	// emptied lists the folders that may hold nothing.
	emptied []string
}

// These stand in for a folder's time.
const (
	// unknownTime matches no time, so the folder is listed.
	unknownTime = 0
	// newFolder marks one that this build made. Nobody else has seen it, so it can be timed when it is
	// complete. An older one keeps the time that it was read with, and is listed again if it has changed.
	newFolder = -1
)

// settledTime returns the time of a folder, if a change would give it another. Clocks tick slowly, so
// that is not so for a folder that has changed just now.
func (t *tree) settledTime(dir string, now int64) int64 {
	if time := changeTime(t.name(dir)); time < now {
		return time
	}
	return unknownTime
}

// timeNewFolders is called when the tree is complete.
func (t *tree) timeNewFolders(ctx context.Context, now int64) error {
	var dirs []string
	for dir, time := range t.dirs {
		if time == newFolder {
			dirs = append(dirs, dir)
		}
	}
	times := make([]int64, len(dirs))
	err := parallel.For(ctx, len(dirs), 0, func(i int) { times[i] = t.settledTime(dirs[i], now) })
	for i, dir := range dirs {
		t.dirs[dir] = times[i]
	}
	return err
}

// hasNewEntries reports whether anything has been put in the tree since it was read.
func (t *tree) hasNewEntries(ctx context.Context) bool {
	dirs := slices.AppendSeq([]string{"."}, maps.Keys(t.dirs))
	var found atomic.Bool
	// The caller checks the context.
	_ = parallel.For(ctx, len(dirs), 0, func(i int) {
		if time := t.dirs[dirs[i]]; time != unknownTime && time == changeTime(t.name(dirs[i])) {
			return
		}
		entries, _ := os.ReadDir(t.name(dirs[i]))
		if slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return !t.has(path.Join(dirs[i], entry.Name())) }) {
			found.Store(true)
		}
	})
	return found.Load()
}

// parentOf is path.Dir for a clean path.
func parentOf(path string) string {
	if end := strings.LastIndexByte(path, '/'); end >= 0 {
		return path[:end]
	}
	return "."
}

func (t *tree) name(path string) string {
	return t.root + string(filepath.Separator) + filepath.FromSlash(path)
}

func (t *tree) has(path string) bool {
	_, isFile := t.files[path]
	_, isDir := t.dirs[path]
	return isFile || isDir
}

// clear makes way for a new file: its folder exists afterwards, and the file does not.
func (t *tree) clear(file string) error {
	return cmp.Or(t.remove(file), t.makeDir(parentOf(file)))
}

func (t *tree) remove(file string) error {
	t.mu.Lock()
	_, exists := t.files[file]
	t.mu.Unlock()
	if !exists {
		return nil
	}
	return os.Remove(t.name(file))
}

func (t *tree) makeDir(dir string) error {
	t.mu.Lock()
	_, exists := t.dirs[dir]
	t.mu.Unlock()
	if exists || dir == "." {
		return nil
	}
	if err := t.makeDir(parentOf(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(t.name(dir), 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	t.mu.Lock()
	t.dirs[dir] = newFolder
	t.mu.Unlock()
	return nil
}

// prune removes what is not a wanted, regular file, and then the folders that hold nothing.
func (t *tree) prune(ctx context.Context, wanted func(path string) bool) error {
	var stale []string
	for file, stamp := range t.files {
		if stamp == irregular || !wanted(file) {
			stale = append(stale, file)
			delete(t.files, file)
			t.emptied = append(t.emptied, parentOf(file))
		}
	}
	slices.Sort(stale)
	if err := parallel.Try(ctx, len(stale), 0, func(i int) error { return os.Remove(t.name(stale[i])) }); err != nil {
		return err
	}
	return t.removeEmptyFolders()
}

func (t *tree) removeEmptyFolders() error {
	unused := map[string]bool{}
	for _, dir := range t.emptied {
		for ; dir != "." && !unused[dir]; dir = parentOf(dir) {
			unused[dir] = true
		}
	}
	t.emptied = nil
	for file := range t.files {
		for dir := parentOf(file); dir != "." && len(unused) > 0; dir = parentOf(dir) {
			delete(unused, dir)
		}
	}
	for _, dir := range slices.Backward(slices.Sorted(maps.Keys(unused))) {
		delete(t.dirs, dir)
		if err := os.RemoveAll(t.name(dir)); err != nil {
			return err
		}
	}
	return nil
}

func copying(content io.Reader) func(io.Writer) error {
	return func(to io.Writer) error {
		_, err := io.Copy(to, content)
		return err
	}
}

// create fails if the file exists, for it might be a link to a published one.
func create(name string, write func(io.Writer) error) (stamp, error) {
	// Given O_NONBLOCK, which a regular file ignores, Go spares four system calls.
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL|syscall.O_NONBLOCK, 0o666)
	if err != nil {
		return stamp{}, err
	}
	if err := errors.Join(write(file), file.Close()); err != nil {
		return stamp{}, err
	}
	// Windows settles a file's time only when it is closed.
	info, err := os.Lstat(name)
	if err != nil {
		return stamp{}, err
	}
	return stampOf(info), nil
}
