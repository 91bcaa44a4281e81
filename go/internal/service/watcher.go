package service

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/octavo-docs/octavo/go/internal/emit/outdir"
)

const (
	// quietTime is how long after an event the next may take, if both belong to one save.
	quietTime = 15 * time.Millisecond
	// longestWait keeps a file that is written without end, such as a log, from holding back an edit.
	longestWait = 500 * time.Millisecond
)

// editorFile matches the swap files, backups and locks of editors and file managers.
var editorFile = regexp.MustCompile(`^\..*\.sw.$|~$|^\.#|^#.*#$|^\.DS_Store$`)

// changes lists files by their names in the site, unless it is unknown which have changed.
type changes struct {
	files   []string
	unknown bool
}

// watcher watches a site folder and its mounts. It is not safe for concurrent use.
type watcher struct {
	notify  *fsnotify.Watcher
	siteDir string
	// roots holds folders by their names in the site. That of the site folder is empty.
	roots   map[string]string
	watched map[string]bool
	failure error
}

func newWatcher(siteDir string) (*watcher, error) {
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for changes: %w", err)
	}
	w := &watcher{notify: notify, siteDir: siteDir, watched: map[string]bool{}}
	w.mount(nil)
	return w, nil
}

func (w *watcher) close() { _ = w.notify.Close() }

func (w *watcher) mount(mounts map[string]string) {
	names := map[string]string{"": "."}
	maps.Copy(names, mounts)
	w.roots = map[string]string{}
	for name, dir := range names {
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(w.siteDir, dir)
		}
		dir, err := outdir.Resolve(dir)
		if err != nil {
			continue
		}
		w.roots[name] = dir
		if name != "" {
			w.watch(filepath.Dir(dir)) // A generator may remove the mounted folder and make it anew.
		}
		if !w.watched[dir] {
			w.watchTree(dir)
		}
	}
}

func (w *watcher) watch(dir string) {
	err := w.notify.Add(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		w.failure = fmt.Errorf("%s: %w", dir, err)
	}
}

func (w *watcher) watchTree(root string) {
	// A folder that cannot be read cannot be compiled either, and the compiler says so.
	_ = filepath.WalkDir(root, func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return nil
		}
		if !w.holdsSources(dir) {
			return filepath.SkipDir
		}
		w.watch(dir)
		w.watched[dir] = true
		return nil
	})
}

func (w *watcher) holdsSources(dir string) bool {
	if _, err := os.Stat(filepath.Join(dir, dataDir)); err == nil {
		return false
	}
	return slices.ContainsFunc(w.namesOf(dir), func(name string) bool {
		return !strings.HasPrefix(name, ".") && path.Base(name) != "node_modules" && path.Base(name) != ".git"
	})
}

// namesOf gives the names that a file has in the site. With mounts, it may have several.
func (w *watcher) namesOf(file string) (names []string) {
	for mount, root := range w.roots {
		if file == root {
			names = append(names, mount)
		} else if name, ok := strings.CutPrefix(file, root+string(filepath.Separator)); ok {
			names = append(names, path.Join(mount, filepath.ToSlash(name)))
		}
	}
	return names
}

// trouble is a warning if some folder is not being watched.
func (w *watcher) trouble() string {
	if w.failure == nil {
		return ""
	}
	return fmt.Sprintf("warning: some edits will be missed, because a folder cannot be watched: %v\n", w.failure)
}

// next waits for a change, and for those that come with it.
func (w *watcher) next(ctx context.Context) (changes, error) {
	for {
		touched, overflowed, err := w.gather(ctx)
		if err != nil {
			return changes{}, err
		}
		c := changes{unknown: overflowed}
		if overflowed {
			clear(w.watched) // The next compilation mounts, and so watches, everything anew.
		}
		for _, file := range slices.Sorted(maps.Keys(touched)) {
			info, err := os.Lstat(file)
			switch {
			case err == nil && info.IsDir():
				w.watchTree(file)
				c.unknown = c.unknown || w.watched[file]
			case w.watched[file]:
				w.forget(file)
				c.unknown = true
			default:
				c.files = append(c.files, w.namesOf(file)...)
			}
		}
		if c.unknown || len(c.files) > 0 {
			return c, nil
		}
	}
}

// forget stops watching a folder that is gone, which the system goes on doing if it was only moved.
func (w *watcher) forget(root string) {
	for dir := range w.watched {
		if dir == root || strings.HasPrefix(dir, root+string(filepath.Separator)) {
			_ = w.notify.Remove(dir) // It fails where the system has stopped already.
			delete(w.watched, dir)
		}
	}
}

// gather collects the files of a burst of events.
func (w *watcher) gather(ctx context.Context) (touched map[string]bool, overflowed bool, err error) {
	touched = map[string]bool{}
	var quiet, deadline <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return nil, false, ctx.Err()
		case <-quiet:
			return touched, overflowed, nil
		case <-deadline:
			return touched, overflowed, nil
		case err := <-w.notify.Errors: // Whatever it is, events may have been lost.
			overflowed = overflowed || err != nil
		case event := <-w.notify.Events:
			if event.Op == fsnotify.Chmod || editorFile.MatchString(filepath.Base(event.Name)) {
				continue
			}
			w.note(touched, event)
		}
		quiet = time.After(quietTime)
		if deadline == nil {
			deadline = time.After(longestWait)
		}
	}
}

// note records for each file whether it is new. One that is gone again was the temporary file of an atomic save.
func (w *watcher) note(touched map[string]bool, event fsnotify.Event) {
	isNew, known := touched[event.Name]
	switch {
	case !known:
		touched[event.Name] = event.Has(fsnotify.Create)
	case isNew && event.Has(fsnotify.Rename|fsnotify.Remove) && !isContent(event.Name):
		delete(touched, event.Name)
	}
}

// isContent guards against taking for new a file that a rename has replaced, which looks the same.
func isContent(name string) bool {
	return slices.Contains([]string{".md", ".mdx", ".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(name)))
}
