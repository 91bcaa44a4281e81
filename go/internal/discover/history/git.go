package history

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Git gives the dates that Docusaurus does. That runs git for each file, whereas this runs it a few
// times for each top folder of the site, when first asked about a file there. Files outside any
// repository have no history. It is safe for concurrent use.
type Git struct {
	ctx     context.Context
	folders map[string]string
	report  func(code diag.Code, message, hint string)

	mutex        sync.Mutex
	places       map[string]place       // by folder in the site
	repositories map[string]*repository // by work tree
}

// place is where a folder of the site lies.
type place struct {
	// repository is nil if there is none, or if it has no history to give.
	repository *repository
	// dir is the folder in the repository, and scope the one around it whose history is read at once.
	dir, scope string
}

// NewGit returns the history of folders on disk, which are keyed by their names in the site. It
// calls report for each reason why dates are missing or may be wrong.
func NewGit(ctx context.Context, folders map[string]string, report func(code diag.Code, message, hint string)) *Git {
	return &Git{ctx: ctx, folders: folders, report: report, places: map[string]place{}, repositories: map[string]*repository{}}
}

// LastChange implements Log.
func (g *Git) LastChange(name string) Change {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	p, file := g.locate(name)
	if p.repository == nil {
		return Change{}
	}
	change, err := p.repository.lastChange(g.ctx, p.scope, file)
	g.explain(p.repository.top, err)
	return change
}

// Created implements Log.
func (g *Git) Created(name string) time.Time {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	p, file := g.locate(name)
	if p.repository == nil {
		return time.Time{}
	}
	created, err := p.repository.created(g.ctx, p.scope, file)
	g.explain(p.repository.top, err)
	return created
}

// locate returns the place of a file's folder, and the file's name in the repository.
func (g *Git) locate(name string) (place, string) {
	dir := path.Dir(name)
	p, known := g.places[dir]
	if !known {
		p = g.placeOf(dir)
		g.places[dir] = p
	}
	return p, norm.NFC.String(path.Join(p.dir, path.Base(name)))
}

func (g *Git) placeOf(dir string) place {
	// A mount lies over the folders whose names it starts with.
	for _, name := range slices.Backward(slices.SortedFunc(maps.Keys(g.folders), byDepth)) {
		relative, isBelow := source.Below(name, dir)
		onDisk := resolve(filepath.Join(g.folders[name], relative))
		if !isBelow || onDisk == "" {
			continue
		}
		r := g.repositoryOf(onDisk)
		if r == nil {
			break
		}
		p := place{repository: r, scope: "."}
		p.dir, _ = within(r.top, onDisk)
		topFolder, _, _ := strings.Cut(relative, "/")
		for _, around := range []string{".", topFolder} {
			if scope, ok := within(r.top, resolve(filepath.Join(g.folders[name], around))); ok && holds(scope, p.dir) {
				p.scope = scope
			}
		}
		return p
	}
	return place{}
}

func byDepth(a, b string) int {
	return len(strings.TrimPrefix(a, ".")) - len(strings.TrimPrefix(b, "."))
}

// repositoryOf returns the innermost repository that holds a folder, so a submodule has its own history.
func (g *Git) repositoryOf(dir string) *repository {
	r := findRepository(dir)
	if r == nil {
		return nil
	}
	if known, ok := g.repositories[r.top]; ok {
		return known
	}
	g.repositories[r.top] = nil
	printed, err := r.git(g.ctx, nil, "rev-parse", "--is-shallow-repository", "--revs-only", "HEAD")
	g.explain(r.top, err)
	// Before its first commit, a repository has no HEAD.
	if answers := strings.Fields(printed); err == nil && len(answers) == 2 {
		if answers[0] == "true" {
			g.report(diag.ShallowHistory, "this is a shallow clone, so dates and authors from history may be wrong",
				"Run `git fetch --unshallow`. In GitHub Actions, set fetch-depth: 0.")
		}
		g.repositories[r.top] = r
	}
	return g.repositories[r.top]
}

func (g *Git) explain(top string, err error) {
	if err == nil || g.ctx.Err() != nil {
		return
	}
	reason, hint := err.Error(), "Run `git log` in "+top+" to see what is wrong."
	switch {
	case errors.Is(err, exec.ErrNotFound):
		reason, hint = "git is not installed", "Install it, or put its folder in PATH."
	case strings.Contains(reason, "dubious ownership"), strings.Contains(reason, "unsafe repository"):
		hint = fmt.Sprintf("Build as the repository's owner or, if you trust it, run `git config --global --add safe.directory %q`.", filepath.ToSlash(top))
	case strings.Contains(reason, "promisor remote"), errors.Is(err, errRenamesUnknown):
		hint = "Build where git can reach the remote, or clone without --filter."
	}
	g.report(diag.UnreadableHistory, "dates and authors from git are missing or wrong: "+reason, hint)
}

// resolve returns an absolute name without symbolic links, or "" if there is no such file.
func resolve(name string) string {
	absolute, _ := filepath.Abs(name)
	resolved, _ := filepath.EvalSymlinks(absolute)
	return resolved
}

// within returns name relative to the folder top, with slashes, and whether it lies there.
func within(top, name string) (string, bool) {
	relative, err := filepath.Rel(top, name)
	return filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}

func holds(dir, name string) bool {
	_, isBelow := source.Below(norm.NFC.String(dir), norm.NFC.String(name))
	return isBelow
}

// findRepository looks for a repository in and above dir. GIT_DIR counts only for its own work
// tree, and is relative to this process: git sets it so for its hooks.
func findRepository(dir string) *repository {
	var namedDir, namedTree string
	if named := os.Getenv("GIT_DIR"); named != "" {
		namedDir, namedTree = resolve(named), resolve(os.Getenv("GIT_WORK_TREE"))
	}
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return newRepository(dir, "")
		}
		if dir == namedTree && namedDir != "" {
			return newRepository(dir, namedDir)
		}
		if dir == filepath.Dir(dir) {
			return nil
		}
	}
}
