package outdir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// place is where an output and its work folder lie, with symbolic links resolved.
type place struct {
	out, work string
	// pinned is set when the output cannot be renamed: it is a mount point, or its parent is
	// read-only. Its entries are then moved one by one.
	pinned bool
}

func (p place) stage() string      { return filepath.Join(p.work, "stage") }
func (p place) stamps() string     { return filepath.Join(p.work, "stamps") }
func (p place) layouts() string    { return filepath.Join(p.work, "layouts") }
func (p place) scratch() string    { return filepath.Join(p.work, "scratch") }
func (p place) ignore() string     { return filepath.Join(p.work, ".gitignore") }
func (p place) outputName() string { return filepath.Join(p.work, "output") }

// id tells one output from another in a folder's name.
func (p place) id() string { return output.KeyOf([]byte(p.out)).String()[:16] }

// clear removes what a build has put together.
func (p place) clear() {
	for _, name := range []string{p.stage(), p.scratch(), p.ignore()} {
		_ = os.RemoveAll(name)
	}
}

// now reads the clock of the file system, which may be another machine's, by writing a file that is needed anyway.
func (p place) now() (int64, error) {
	_ = os.Remove(p.ignore()) // If that fails, so does creating it.
	written, err := create(p.ignore(), copying(strings.NewReader("*\n")))
	return written.modified, err
}

// Where publishing takes several steps, these folders hold the old site, and serve as the journal.
func (p place) retiring() string { return filepath.Join(p.work, "retiring") }
func (p place) retired() string  { return filepath.Join(p.work, "retired") }

// locate gives the place with the work folder of last resort: beside the output or, if that is pinned, in it.
func locate(dir string, sources []string) (place, error) {
	out, err := Resolve(dir)
	if err != nil {
		return place{}, err
	}
	info, err := os.Stat(out)
	if err == nil && !info.IsDir() {
		return place{}, &RefusedError{dir, "it is a file"}
	}
	for _, source := range sources {
		if Holds(out, source) {
			return place{}, &RefusedError{dir, "it holds the site's sources"}
		}
	}
	if err == nil && (out == filepath.Dir(out) || isPinned(out)) {
		return place{out: out, work: filepath.Join(out, ".work.octavo"), pinned: true}, nil
	}
	return place{out: out, work: filepath.Join(filepath.Dir(out), "."+filepath.Base(out)+".octavo")}, nil
}

// Resolve returns the absolute name, without symbolic links, of a file that need not exist.
func Resolve(name string) (string, error) {
	name, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	resolved, err := filepath.EvalSymlinks(name)
	if !errors.Is(err, fs.ErrNotExist) || name == filepath.Dir(name) {
		return resolved, err
	}
	parent, err := Resolve(filepath.Dir(name))
	if err != nil {
		return "", err
	}
	name = filepath.Join(parent, filepath.Base(name))
	target, err := os.Readlink(name)
	if err != nil {
		return name, nil
	}
	if !filepath.IsAbs(target) {
		target = filepath.Join(parent, target)
	}
	return Resolve(target)
}

// Holds reports whether name is the folder dir or lies in it. Neither need exist.
func Holds(dir, name string) bool {
	dir, err := Resolve(dir)
	if err != nil {
		return false
	}
	outer, _ := os.Stat(dir) // Where it exists, it may have other names too.
	for name, err = Resolve(name); err == nil; name = filepath.Dir(name) {
		if inner, _ := os.Stat(name); name == dir || os.SameFile(outer, inner) {
			return true
		}
		if name == filepath.Dir(name) {
			break
		}
	}
	return false
}

// publish makes the stage the output, and the output the stage.
func (p place) publish() error {
	info, err := os.Stat(p.out)
	if errors.Is(err, fs.ErrNotExist) {
		if err := errors.Join(os.MkdirAll(filepath.Dir(p.out), 0o777), os.Rename(p.stage(), p.out)); err != nil {
			return err
		}
		_ = os.Mkdir(p.stage(), 0o777) // Only the next build's speed depends on it.
		return nil
	}
	if err != nil {
		return err
	}
	_ = os.Chmod(p.stage(), info.Mode()) // Not every file system has modes.
	if !p.pinned && exchange(p.stage(), p.out) == nil {
		return nil
	}
	if err := p.retire(); err != nil {
		return errors.Join(err, p.recover())
	}
	return p.recover()
}

// retire moves the old site out of the way.
func (p place) retire() error {
	if !p.pinned {
		return os.Rename(p.out, p.retired())
	}
	if err := os.Mkdir(p.retiring(), 0o777); err != nil {
		return err
	}
	if err := p.moveEntries(p.out, p.retiring()); err != nil {
		return err
	}
	return os.Rename(p.retiring(), p.retired())
}

func (p place) interrupted() bool { return exists(p.retiring()) || exists(p.retired()) }

// recover brings a publication in several steps to an end. One that had not retired all of the
// old site is undone. One that had is finished, since the stage is whole by then.
func (p place) recover() error {
	if exists(p.retiring()) {
		return p.moveAll(p.retiring(), p.out)
	}
	if !exists(p.retired()) {
		return nil
	}
	var err error
	switch {
	case !exists(p.stage()):
	case p.pinned:
		err = p.moveAll(p.stage(), p.out)
	case exists(p.out):
		err = os.RemoveAll(p.stage()) // Someone has made a new output folder since.
	default:
		if err = os.Rename(p.stage(), p.out); err != nil {
			return errors.Join(err, os.Rename(p.retired(), p.out))
		}
	}
	if err != nil {
		return err
	}
	return os.Rename(p.retired(), p.stage())
}

func (p place) moveAll(from, to string) error {
	if err := p.moveEntries(from, to); err != nil {
		return err
	}
	return os.Remove(from)
}

func (p place) moveEntries(from, to string) error {
	entries, err := os.ReadDir(from)
	for _, entry := range entries {
		if name := filepath.Join(from, entry.Name()); name != p.work && err == nil {
			err = os.Rename(name, filepath.Join(to, entry.Name()))
		}
	}
	return err
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}
