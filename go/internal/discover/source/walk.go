package source

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Walk lists the files in and below dir, in order, relative to it. It leaves out each file or
// folder for whose relative name skip is true. A missing folder is empty.
func (t *Tree) Walk(dir string, skip func(relative string, isDir bool) bool, diags *diag.List) []string {
	w := walker{tree: t, root: dir, skip: skip, diags: diags}
	if _, err := inLayers(t, dir, fs.Stat); errors.Is(t.explain(dir, err), ErrDangling) && len(t.mountedIn(dir)) == 0 {
		Report(diags, diag.Position{File: dir}, dir, ErrDangling)
		return nil
	}
	w.walk(".")
	return w.files
}

type walker struct {
	tree  *Tree
	root  string
	skip  func(relative string, isDir bool) bool
	diags *diag.List
	files []string
}

func (w *walker) walk(relativeDir string) {
	dir := path.Join(w.root, relativeDir)
	entries, err := w.tree.entries(dir)
	if err != nil {
		Report(w.diags, diag.Position{File: dir}, dir, err)
	}
	for _, base := range slices.Sorted(maps.Keys(entries)) {
		relative, mode := path.Join(relativeDir, base), entries[base]
		if mode&fs.ModeSymlink != 0 {
			mode = w.follow(relative)
		}
		switch {
		case !mode.IsDir() && !mode.IsRegular() || w.skip(relative, mode.IsDir()):
		case !utf8.ValidString(base):
			w.diags.Add(diag.UnreadableFile, diag.Position{File: strings.ToValidUTF8(path.Join(dir, base), "?")},
				"this file's name is not UTF-8", "Rename it.")
		case mode.IsDir():
			w.walk(relative)
		default:
			w.files = append(w.files, relative)
		}
	}
}

// follow returns the type of what a link leads to. A link to a folder above it is irregular, and so is
// one that cannot be followed, which is reported if its name is that of a wanted file or folder.
func (w *walker) follow(relative string) fs.FileMode {
	name := path.Join(w.root, relative)
	target, err := inLayers(w.tree, name, fs.Stat)
	if err != nil {
		// A name such as v1.2 has no extension.
		mayBeFolder := strings.Trim(path.Ext(name), ".0123456789") == ""
		// Emacs locks a file with a link to nothing.
		isLock := strings.HasPrefix(path.Base(name), ".#")
		if !isLock && (!w.skip(relative, false) || mayBeFolder && !w.skip(relative, true)) {
			Report(w.diags, diag.Position{File: name}, name, w.tree.explain(name, err))
		}
		return fs.ModeIrregular
	}
	for above := name; target.IsDir() && above != "."; {
		above = path.Dir(above)
		if info, err := inLayers(w.tree, above, fs.Stat); err == nil && os.SameFile(info, target) {
			return fs.ModeIrregular
		}
	}
	return target.Mode().Type()
}

// entries gives the type of each entry of a folder, in all layers.
func (t *Tree) entries(dir string) (map[string]fs.FileMode, error) {
	if t.OnAccess != nil {
		t.OnAccess(dir, true)
	}
	types := map[string]fs.FileMode{}
	for _, layer := range slices.Backward(t.layers) {
		relative, ok := Below(layer.name, dir)
		if !ok {
			continue
		}
		entries, err := fs.ReadDir(layer.fsys, relative)
		if err != nil && !IsMissing(err) {
			return nil, err
		}
		for _, entry := range entries {
			types[entry.Name()] = entry.Type()
		}
	}
	for _, base := range t.mountedIn(dir) {
		types[base] = fs.ModeDir
	}
	return types, nil
}

// mountedIn names the folders in dir that are mounts or lead to one.
func (t *Tree) mountedIn(dir string) (bases []string) {
	for _, layer := range t.layers {
		if relative, ok := Below(dir, layer.name); ok && relative != "." {
			base, _, _ := strings.Cut(relative, "/")
			bases = append(bases, base)
		}
	}
	return bases
}
