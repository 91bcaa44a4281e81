package outdir

import (
	"context"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
)

// workspace is the work folders that a build has locked.
type workspace struct {
	// place has the one in which the build is put together.
	place place
	// cached is the one in the cache, or "".
	cached string
	locks  map[string]*flock.Flock
}

// openWorkspace picks the first work folder from which a build can be moved to the output, and
// clears the others of what killed builds left. The one in the temporary folder is always locked,
// so that builds with different caches take turns too.
func openWorkspace(ctx context.Context, p place, opts Options) (_ *workspace, err error) {
	w := &workspace{place: place{out: p.out, pinned: p.pinned}, locks: map[string]*flock.Flock{}}
	defer func() {
		if err != nil {
			w.close(true)
		}
	}()
	onWait := opts.OnWait
	if onWait != nil {
		onWait = sync.OnceFunc(onWait)
	}
	// lock returns "" for a folder that cannot be used, which only costs speed or tidiness.
	lock := func(parent, name string) string {
		parent, err := Resolve(parent)
		dir := filepath.Join(parent, name)
		if err != nil || Holds(p.out, dir) || w.lock(ctx, dir, onWait) != nil {
			return ""
		}
		return dir
	}

	id := p.id()
	name, temporary := "octavo-"+id, ""
	// Another user may take the name first, also between the test and the lock.
	if !isForeign(filepath.Join(os.TempDir(), name)) {
		if temporary = lock(os.TempDir(), name); isForeign(temporary) {
			_ = w.locks[temporary].Unlock()
			delete(w.locks, temporary)
			temporary = ""
		}
	}
	if opts.CacheDir != "" {
		w.cached = lock(filepath.Join(opts.CacheDir, "outputs"), id)
	}
	w.consider(w.cached)
	w.consider(temporary)
	// The temporary folder is often a file system of its own.
	if home, err := os.UserCacheDir(); err == nil && exists(home) {
		if w.place.work == "" || exists(filepath.Join(home, name)) {
			w.consider(lock(home, name))
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if w.place.work == "" || exists(p.work) {
		if err := w.lock(ctx, p.work, onWait); err != nil {
			return nil, err
		}
		if w.place.work == "" {
			w.place.work = p.work
		}
	}

	for dir := range w.locks {
		if err := w.at(dir).recover(); err != nil {
			return nil, err
		}
		if dir != w.place.work {
			w.at(dir).clear()
			if dir != w.cached && dir != temporary {
				w.remove(dir)
			}
		}
	}
	return w, nil
}

func (w *workspace) at(dir string) place {
	return place{out: w.place.out, work: dir, pinned: w.place.pinned}
}

func (w *workspace) lock(ctx context.Context, dir string, onWait func()) error {
	if w.locks[dir] != nil {
		return nil
	}
	lock, err := acquire(ctx, dir, onWait)
	if err == nil {
		w.locks[dir] = lock
	}
	return err
}

// consider makes dir the work folder, unless there is one already or it does not suit.
func (w *workspace) consider(dir string) {
	if dir != "" && w.place.work == "" && w.at(dir).canMoveToOutput() {
		w.place.work = dir
	}
}

// keepsStage reports whether the stage may last until the next build.
func (w *workspace) keepsStage() bool { return w.cached == w.place.work }

// save stores the stamps of a build, and drops what the cache holds for outputs that are gone.
func (w *workspace) save(stamps []byte) error {
	others, _ := os.ReadDir(filepath.Dir(w.cached))
	for _, other := range others {
		dir := filepath.Join(filepath.Dir(w.cached), other.Name())
		if out, err := os.ReadFile(w.at(dir).outputName()); err == nil && !exists(string(out)) {
			removeUnlessLocked(dir)
		}
	}
	if err := os.WriteFile(w.at(w.cached).outputName(), []byte(w.place.out), 0o666); err != nil {
		return err
	}
	return os.WriteFile(w.at(w.cached).stamps(), stamps, 0o666)
}

// close unlocks the folders, and removes those that the next build has no use for.
func (w *workspace) close(keepCache bool) {
	for dir, lock := range w.locks {
		if keepCache && dir == w.cached || w.at(dir).interrupted() {
			_ = os.RemoveAll(w.at(dir).scratch())
			_ = lock.Unlock()
		} else {
			w.remove(dir)
		}
	}
	clear(w.locks)
}

func (w *workspace) remove(dir string) {
	removeWorkFolder(w.locks[dir])
	delete(w.locks, dir)
}

// removeWorkFolder leaves what cannot be removed now to the next build.
func removeWorkFolder(lock *flock.Flock) {
	p := place{work: filepath.Dir(lock.Path())}
	p.clear()
	_, _, _ = os.Remove(p.stamps()), os.RemoveAll(p.layouts()), os.Remove(p.outputName())
	releaseAndRemove(lock)
}

func removeUnlessLocked(dir string) {
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	if lock, err := acquire(ctx, dir, giveUp); err == nil {
		removeWorkFolder(lock)
	}
}

// canMoveToOutput tries whether a folder made in the work folder can be renamed to where the output
// lies, and has the group and access rules that one made there would inherit.
func (p place) canMoveToOutput() bool {
	parent := p.out
	if !p.pinned {
		for parent = filepath.Dir(parent); !exists(parent) && parent != filepath.Dir(parent); {
			parent = filepath.Dir(parent)
		}
	}
	here, there := p.scratch(), filepath.Join(parent, ".octavo-"+p.id())
	accessOfNew := func(dir string) (string, bool) {
		_ = os.RemoveAll(dir)
		if os.Mkdir(dir, 0o777) != nil {
			return "", false
		}
		return accessRules(dir)
	}
	defer func() { _, _ = os.Remove(here), os.Remove(there) }()
	got, hereOK := accessOfNew(here)
	want, thereOK := accessOfNew(there)
	return hereOK && thereOK && got == want && os.Remove(there) == nil && os.Rename(here, there) == nil
}
