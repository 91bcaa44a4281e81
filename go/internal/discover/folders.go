package discover

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/history"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Folders is all that a site is read from.
type Folders struct {
	Site fs.FS
	// Mounts are the caller's own, by name in the site. They beat those of octavo.yaml.
	Mounts map[string]fs.FS
	// Generated may be nil. It lies over the site.
	Generated fs.FS
	// History may be nil. Folders on disk then have the history that git gives.
	History history.Log

	// OnAccess may be nil. It tells a preview what to watch, from many goroutines, also when files are made.
	OnAccess func(Access)

	// onDisk gives the place of the site, as ".", and of each mount that has been opened.
	onDisk map[string]string
	opened []*source.Dir
}

// Access is a file on disk that the compiler is about to read or look for, or a folder that it is about to list.
type Access struct {
	// Name is its name in the site.
	Name    string
	Path    string
	Listing bool
}

// OpenFolders opens a site on disk. The mounts of its octavo.yaml are opened when it is compiled.
func OpenFolders(dir string) (*Folders, error) {
	site, err := source.OpenDir(dir)
	if err != nil {
		return nil, err
	}
	return &Folders{Site: site, onDisk: map[string]string{".": dir}, opened: []*source.Dir{site}}, nil
}

// Close closes the folders on disk.
func (f *Folders) Close() {
	for _, dir := range f.opened {
		dir.Close()
	}
	f.opened = nil
}

func (f *Folders) newTree() *source.Tree {
	tree := source.NewTree(f.Site)
	if f.Generated != nil {
		tree.Mount(".", f.Generated)
	}
	if f.OnAccess != nil {
		tree.OnAccess = f.reportAccess
	}
	return tree
}

func (f *Folders) reportAccess(name string, listing bool) {
	for mount, place := range f.onDisk {
		if relative, ok := source.Below(mount, name); ok {
			f.OnAccess(Access{name, filepath.Join(place, filepath.FromSlash(relative)), listing})
		}
	}
}

// mount lays the mounts over the site, each over those that it lies in.
func (f *Folders) mount(tree *source.Tree, configured map[string]config.Text, diags *diag.List) {
	names := slices.AppendSeq(slices.Collect(maps.Keys(configured)), maps.Keys(f.Mounts))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		folder := configured[name]
		switch given, ok := f.Mounts[name]; {
		case ok:
			tree.Mount(name, given)
		case f.onDisk == nil:
			diags.Add(diag.UnreadableFile, folder.At, fmt.Sprintf("the mount %q was not given to the compiler", name),
				"Pass it in Options.Mounts, or compile the site with CompileDir.")
		default:
			f.mountFromDisk(tree, name, folder, diags)
		}
	}
}

func (f *Folders) mountFromDisk(tree *source.Tree, name string, folder config.Text, diags *diag.List) {
	place := filepath.FromSlash(folder.Value)
	if !filepath.IsAbs(place) {
		place = filepath.Join(f.onDisk["."], place)
	}
	if f.OnAccess != nil {
		f.OnAccess(Access{Name: name, Path: place})
	}
	dir, err := source.OpenDir(place)
	if err != nil {
		source.Report(diags, folder.At, folder.Value, err)
		return
	}
	f.opened = append(f.opened, dir)
	if name != "." {
		f.onDisk[name] = place
	}
	tree.Mount(name, dir)
}

// history reports at a position why git's dates are missing or may be wrong.
func (f *Folders) history(ctx context.Context, at diag.Position, diags *diag.List) history.Log {
	if f.History != nil {
		return f.History
	}
	return history.NewGit(ctx, f.onDisk, func(code diag.Code, message, hint string) { diags.Add(code, at, message, hint) })
}
