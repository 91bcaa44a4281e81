package pipeline

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Session compiles a site on disk again and again. It is not safe for concurrent use, and only its
// latest result may be used, while nothing is being compiled.
type Session struct {
	dir    string
	opts   Options
	latest *Result
}

// OpenSession starts a session, which has a cache in memory unless the options give one.
func OpenSession(dir string, opts Options) (*Session, error) {
	folders, err := OpenFolders(dir)
	if err != nil {
		return nil, err
	}
	folders.Close()
	if opts.Cache == (Cache{}) {
		opts.Cache = OpenCache("")
	}
	return &Session{dir: dir, opts: opts}, nil
}

// Compile reads the whole site.
func (s *Session) Compile(ctx context.Context) (*Result, error) {
	result, err := CompileDir(ctx, s.dir, s.opts)
	if err != nil {
		return nil, err
	}
	s.Close()
	s.latest = result
	return result, nil
}

// Update compiles the site after the files of these names have changed. While edits stay inside
// the bodies of pages, it looks at those pages alone.
func (s *Session) Update(ctx context.Context, changed []string) (*Result, error) {
	if s.latest != nil && s.latest.replaceBodies(ctx, changed) {
		return s.latest, nil
	}
	return s.Compile(ctx)
}

// Close closes the folders of the latest result.
func (s *Session) Close() {
	if s.latest != nil {
		s.latest.Close()
		s.latest = nil
	}
}

// replaceBodies brings the result up to date, unless the change may reach further than some bodies.
func (r *Result) replaceBodies(ctx context.Context, changed []string) bool {
	affected, ok := r.affectedBy(changed)
	if !ok {
		return false
	}
	reloaded := make(map[*page.Entry]*content.File, len(affected))
	for _, entry := range affected {
		files := r.in.Loader.Load(ctx, entry.File.Kind, []string{entry.File.Name}, &diag.List{})
		if len(files) == 0 || !samePlace(entry.File, files[0]) {
			return false
		}
		reloaded[entry] = files[0]
	}
	for entry, file := range reloaded {
		entry.File = file
	}
	isReloaded := func(entry *page.Entry) bool { return reloaded[entry] != nil }
	for i, entry := range r.Entries {
		if isReloaded(entry) || slices.ContainsFunc(r.reports[i].Anchored, isReloaded) {
			r.link(i)
		}
	}
	r.lookup.forgetBodies()
	r.Diagnostics = r.diagnose(nil)
	return true
}

// affectedBy lists the pages that are or use the changed files, if that accounts for every one of them.
func (r *Result) affectedBy(changed []string) (affected []*page.Entry, ok bool) {
	explained := make(map[string]bool, len(changed))
	for _, name := range changed {
		explained[name] = false
	}
	explain := func(name string) bool {
		_, isChanged := explained[name]
		if isChanged {
			explained[name] = true
		}
		return isChanged
	}
	for _, entry := range r.Entries {
		if entry.File == nil {
			continue
		}
		touched := explain(entry.File.Name)
		for _, use := range entry.File.Uses {
			// A partial has no other part in the site, as a page or an asset might.
			if isPartial := strings.Contains("/"+use.Name, "/_") && content.IsMarkdown(use.Name); isPartial {
				touched = explain(use.Name) || touched
			} else if _, isChanged := explained[use.Name]; isChanged {
				return nil, false
			}
		}
		if touched {
			affected = append(affected, entry)
		}
	}
	for _, isExplained := range explained {
		if !isExplained {
			return nil, false
		}
	}
	return affected, true
}

// samePlace reports whether two states of a file differ in nothing that other pages or the app depend on.
func samePlace(before, after *content.File) bool {
	return bytes.Equal(before.FrontMatter, after.FrontMatter) && before.FrontMatterLine == after.FrontMatterLine &&
		before.Title == after.Title && before.WrittenTitle == after.WrittenTitle &&
		before.OwnTitle == after.OwnTitle && before.Description() == after.Description() &&
		before.ListsCards == after.ListsCards && before.Truncated == after.Truncated && before.Words == after.Words &&
		slices.Equal(before.Modules, after.Modules)
}
