// Package source reads the files of a site, and nothing else.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/text/unicode/norm"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Tree is a site folder with other folders laid over it. Names are slash-separated and relative
// to the site folder. Once everything is mounted, it is safe for concurrent use.
type Tree struct {
	// OnAccess may be nil. It is called before a name is read or looked for, or its folder is listed.
	OnAccess func(name string, listing bool)
	layers   []layer // topmost first
}

type layer struct {
	name string
	fsys fs.FS
}

// NewTree returns the tree of a site folder.
func NewTree(site fs.FS) *Tree {
	return &Tree{layers: []layer{{".", site}}}
}

// Mount makes the files of fsys appear in the folder name, over any that are there.
func (t *Tree) Mount(name string, fsys fs.FS) {
	t.layers = slices.Insert(t.layers, 0, layer{name, fsys})
}

// Below returns name relative to the folder dir, and whether it lies there.
func Below(dir, name string) (string, bool) {
	switch dir {
	case ".":
		return name, true
	case name:
		return ".", true
	}
	return strings.CutPrefix(name, dir+"/")
}

// HiddenPart returns name up to its last part that starts with a dot, as .git and .env do, or "" if it has none.
func HiddenPart(name string) string {
	for name = path.Clean(name); name != "." && name != "/"; name = path.Dir(name) {
		if base := path.Base(name); base[0] == '.' && base != ".." {
			return name
		}
	}
	return ""
}

func inLayers[T any](t *Tree, name string, try func(fs.FS, string) (T, error)) (found T, err error) {
	if name == ".." || strings.HasPrefix(name, "../") {
		return found, ErrOutside
	}
	if t.OnAccess != nil {
		t.OnAccess(name, false)
	}
	for _, layer := range t.layers {
		if relative, ok := Below(layer.name, name); ok {
			if found, err = try(layer.fsys, relative); !IsMissing(err) {
				return found, err
			}
		}
	}
	return found, fs.ErrNotExist
}

// IsMissing reports whether err means that there is no such file.
func IsMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) || errors.Is(err, syscall.ENOTDIR) ||
		errors.Is(err, syscall.ENAMETOOLONG) || errors.Is(err, syscall.EINVAL)
}

// Exists reports whether name is a file. A symbolic link that leaves the site, or leads to nothing,
// counts as one, so that reading it tells the author what is wrong.
func (t *Tree) Exists(name string) bool {
	info, err := inLayers(t, name, fs.Stat)
	return err == nil && info.Mode().IsRegular() || errors.Is(err, ErrOutside) && fs.ValidPath(name) || err != nil && t.isLink(name)
}

// ErrDangling tells that a name is a symbolic link to nothing, or to itself.
var ErrDangling = errors.New("it is a symbolic link that leads nowhere")

func (t *Tree) isLink(name string) bool {
	info, err := inLayers(t, name, fs.Lstat)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// explain tells a link that cannot be followed from a name that is missing.
func (t *Tree) explain(name string, err error) error {
	if (IsMissing(err) || errors.Is(err, syscall.ELOOP)) && t.isLink(name) {
		return ErrDangling
	}
	return err
}

// First returns the first of names that is a file, or "".
func (t *Tree) First(names ...string) string {
	if i := slices.IndexFunc(names, t.Exists); i >= 0 {
		return names[i]
	}
	return ""
}

// Spellings lists a name and the other ways to store it. macOS has kept accents apart from their
// letters in names, while editors write them together.
func Spellings(name string) []string {
	return slices.Compact([]string{name, norm.NFC.String(name), norm.NFD.String(name)})
}

// IsDir reports whether name is a folder. As with Exists, a symbolic link that cannot be followed
// counts as one, so that walking it tells the author.
func (t *Tree) IsDir(name string) bool {
	info, err := inLayers(t, name, fs.Stat)
	return err == nil && info.IsDir() || err != nil && t.isLink(name) || len(t.mountedIn(name)) > 0
}

// Open implements fs.FS, for files that are too large to read at once.
func (t *Tree) Open(name string) (fs.File, error) {
	file, err := inLayers(t, name, fs.FS.Open)
	return file, t.explain(name, err)
}

// Read returns the bytes of a file that holds at most limit of them.
func (t *Tree) Read(name string, limit int64) ([]byte, error) {
	file, err := t.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > limit:
		return nil, tooManyBytes(limit)
	}
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = content.ReadFrom(io.LimitReader(file, limit))
	return content.Bytes(), err
}

// Report explains why the file name could not be read.
func Report(diags *diag.List, at diag.Position, name string, err error) {
	if errors.Is(err, ErrOutside) {
		diags.Add(diag.OutsideSite, at, fmt.Sprintf("%q %v", name, ErrOutside),
			"Move it into the site, or name its folder under mounts in octavo.yaml. A symbolic link must be relative and stay inside the site.")
		return
	}
	if tooLarge, ok := errors.AsType[*TooLargeError](err); ok {
		diags.Add(diag.LimitExceeded, at, fmt.Sprintf("%q %v", name, tooLarge), "Split it, or keep it out of the site.")
		return
	}
	if encoding, ok := errors.AsType[*EncodingError](err); ok {
		diags.Add(diag.InvalidEncoding, encoding.At, "this file is not UTF-8", "Open it in the encoding that it has, and save it as UTF-8.")
		return
	}
	if errors.Is(err, ErrDangling) {
		diags.Add(diag.UnreadableFile, at, fmt.Sprintf("cannot read %q: %v", name, err), "Bring back what it led to, or delete the link.")
		return
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	diags.Add(diag.UnreadableFile, at, fmt.Sprintf("cannot read %q: %v", name, err), "Check that it exists and that you may read it.")
}
