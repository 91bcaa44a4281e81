package service

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/emit/outdir"
)

// editorFile matches the swap files, backups and locks of editors and file managers.
var editorFile = regexp.MustCompile(`^\..*\.sw.$|~$|^\.#|^#.*#$|^\.DS_Store$`)

// dependencies holds what the compiler has read, looked for or listed on disk, as it was just
// before. It is safe for concurrent use.
type dependencies struct {
	mu sync.Mutex
	// roots are the site folder and its mounts.
	roots []string
	// folders is keyed by paths without symbolic links, which is how watchers name them.
	folders map[string]*folder
	// recorded and resolved save work, and hold only while no folder or link changes.
	recorded map[discover.Access]bool
	resolved map[string]string
	// foldersChanged is set when the folders to watch may have.
	foldersChanged bool
}

type folder struct {
	// files holds the entries that were read or looked for.
	files map[string]*dependency
	// listedAs holds its names in the site if it was listed, and listing the type of each entry.
	listedAs []string
	listing  map[string]fs.FileMode
}

type dependency struct {
	// names are those in the site. With mounts and links, there may be several.
	names []string
	state fileState
}

// fileState is zero for a missing file. A folder has no size or time.
type fileState struct {
	exists         bool
	mode           fs.FileMode
	size, modified int64
}

func (s fileState) isRegular() bool { return s.exists && s.mode.IsRegular() }

func stateOf(file string) fileState {
	info, err := os.Lstat(file)
	switch {
	case err != nil:
		return fileState{}
	case info.IsDir():
		return fileState{exists: true, mode: info.Mode()}
	}
	return fileState{true, info.Mode(), info.Size(), info.ModTime().UnixNano()}
}

// listingOf takes a folder that cannot be read for an empty one. The compiler reports it.
func listingOf(dir string) map[string]fs.FileMode {
	entries, _ := os.ReadDir(dir)
	listing := make(map[string]fs.FileMode, len(entries))
	for _, entry := range entries {
		if !editorFile.MatchString(entry.Name()) {
			listing[entry.Name()] = entry.Type()
		}
	}
	return listing
}

func newDependencies(siteDir string) *dependencies {
	return &dependencies{
		roots: []string{filepath.Clean(siteDir)}, folders: map[string]*folder{},
		recorded: map[discover.Access]bool{}, resolved: map[string]string{},
	}
}

// record notes an access that is about to happen.
func (d *dependencies) record(access discover.Access) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.isInRoot(access.Path) {
		d.roots = append(d.roots, access.Path)
	}
	d.recordFile(access.Name, access.Path)
	if access.Listing && !d.recorded[access] {
		d.recorded[access] = true
		dir := d.resolve(access.Path)
		f := d.folder(dir)
		if f.listedAs = withName(f.listedAs, access.Name); f.listing == nil {
			f.listing = listingOf(dir)
		}
	}
}

// recordFile also notes the folders and links on the way to a file.
func (d *dependencies) recordFile(name, file string) {
	access := discover.Access{Name: name, Path: file}
	parent, base := filepath.Dir(file), filepath.Base(file)
	if d.recorded[access] || file == d.roots[0] || file == parent {
		return
	}
	d.recorded[access] = true
	f := d.folder(d.resolve(parent))
	known := f.files[base]
	if known == nil {
		known = &dependency{state: stateOf(file)}
		f.files[base] = known
	}
	known.names = withName(known.names, name)
	if known.state.mode&fs.ModeSymlink != 0 {
		d.recordFile(name, d.resolve(file))
	}
	// A generator may remove a mounted folder, with those above it, and make it anew.
	if d.isInRoot(parent) || !stateOf(parent).exists {
		d.recordFile(path.Dir(name), parent)
	}
}

func withName(names []string, name string) []string {
	if slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}

func isWithin(dir, file string) bool {
	rest, ok := strings.CutPrefix(file, dir)
	return ok && (rest == "" || os.IsPathSeparator(rest[0]) || os.IsPathSeparator(dir[len(dir)-1]))
}

func (d *dependencies) isInRoot(file string) bool {
	return slices.ContainsFunc(d.roots, func(root string) bool { return isWithin(root, file) })
}

func (d *dependencies) resolve(name string) string {
	resolved, ok := d.resolved[name]
	if !ok {
		var err error
		if resolved, err = outdir.Resolve(name); err != nil {
			resolved = name
		}
		d.resolved[name] = resolved
	}
	return resolved
}

func (d *dependencies) folder(dir string) *folder {
	if d.folders[dir] == nil {
		d.folders[dir], d.foldersChanged = &folder{files: map[string]*dependency{}}, true
	}
	return d.folders[dir]
}

// newFolders lists the folders to watch, or returns nil if they are those of the last call.
func (d *dependencies) newFolders() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.foldersChanged {
		return nil
	}
	d.foldersChanged = false
	return slices.Sorted(maps.Keys(d.folders))
}

// changes returns the names in the site of what has changed among files or, with all, anywhere.
// Each change is returned once.
func (d *dependencies) changes(files []string, all bool) []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	var names []string
	for _, file := range files {
		dir, base := filepath.Dir(file), filepath.Base(file)
		all = all || d.folders[file] != nil
		if f := d.folders[dir]; f != nil {
			names = append(names, d.entryChanges(f, dir, base)...)
		}
	}
	if all {
		for dir, f := range d.folders {
			names = append(names, d.folderChanges(f, dir)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// entryChanges looks at an entry of which a watcher has told.
func (d *dependencies) entryChanges(f *folder, dir, base string) (names []string) {
	file := filepath.Join(dir, base)
	if known := f.files[base]; known != nil {
		// Two saves in quick succession may give a file the same size and time.
		if d.update(known, file) || known.state.isRegular() {
			names = append(names, known.names...)
		}
	} else {
		// On macOS and Windows, a page may spell a file's name otherwise than its folder does.
		for spelled, known := range f.files {
			if strings.EqualFold(norm.NFC.String(spelled), norm.NFC.String(base)) && d.update(known, filepath.Join(dir, spelled)) {
				names = append(names, known.names...)
			}
		}
	}
	if f.listing == nil || editorFile.MatchString(base) {
		return names
	}
	before, existed := f.listing[base]
	if now := stateOf(file); now.exists != existed || now.mode.Type() != before {
		if f.listing[base] = now.mode.Type(); !now.exists {
			delete(f.listing, base)
		}
		names = append(names, f.listedAs...)
	}
	return names
}

func (d *dependencies) folderChanges(f *folder, dir string) (names []string) {
	for base, known := range f.files {
		if d.update(known, filepath.Join(dir, base)) {
			names = append(names, known.names...)
		}
	}
	if f.listing != nil {
		if now := listingOf(dir); !maps.Equal(now, f.listing) {
			f.listing, names = now, append(names, f.listedAs...)
		}
	}
	return names
}

// update reports whether the state of a file has changed.
func (d *dependencies) update(known *dependency, file string) bool {
	before, now := known.state, stateOf(file)
	if known.state = now; now != before && (!now.isRegular() || !before.isRegular()) {
		clear(d.recorded)
		clear(d.resolved)
	}
	return now != before
}
