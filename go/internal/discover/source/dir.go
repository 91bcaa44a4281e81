package source

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// ErrOutside tells that a name, or a symbolic link on the way to it, leaves its folder.
var ErrOutside = errors.New("leads outside the site folder")

// Without O_NONBLOCK, opening a named pipe would wait for a writer.
const openFlags = os.O_RDONLY | syscall.O_NONBLOCK

// Dir is a folder on disk that no name and no symbolic link can leave.
type Dir struct {
	root *os.Root
	// escape is the error that root gives for a name outside it. Package os does not export it.
	escape error
}

// OpenDir opens a folder. Close it when its files are no longer needed.
func OpenDir(name string) (*Dir, error) {
	root, err := os.OpenRoot(name)
	if err != nil {
		return nil, err
	}
	_, outside := root.Stat("..")
	return &Dir{root, errors.Unwrap(outside)}, nil
}

// Open implements fs.FS.
func (d *Dir) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	file, err := d.root.OpenFile(name, openFlags, 0)
	if err != nil {
		return nil, d.translate(err)
	}
	return file, nil
}

// Stat implements fs.StatFS.
func (d *Dir) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(d.root.FS(), name)
	return info, d.translate(err)
}

// Lstat implements fs.ReadLinkFS.
func (d *Dir) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(d.root.FS(), name) }

// ReadLink implements fs.ReadLinkFS.
func (d *Dir) ReadLink(name string) (string, error) { return fs.ReadLink(d.root.FS(), name) }

// Close closes the folder.
func (d *Dir) Close() error { return d.root.Close() }

func (d *Dir) translate(err error) error {
	if errors.Is(err, d.escape) {
		return ErrOutside
	}
	return err
}
