// Package content compiles the Markdown files of a site, in parallel and through a cache.
package content

import (
	"slices"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
)

// Record is all that a site needs of a file whose page does not have to be written again. It is
// what the cache holds, and never changes.
type Record struct {
	markdown.Summary
	Front frontmatter.Fields
	// Analysis gives the file's part in the search index. It is worked out on the first call, since no page waits for it.
	Analysis func() []byte
	// SourceKey stands for the file's own text and the settings that it was compiled with.
	SourceKey output.Key
	// Uses lists the other files that it read or looked for.
	Uses []Use
	// Rewrites spare the plugins from running again when the body is needed.
	Rewrites []Rewritten
}

// Use records that a page read another file or tested whether it exists, with a digest of the result.
type Use struct {
	Name string
	// Read tells a reading from a test for existence.
	Read bool
	// ByPlugin is set for a plugin's code and for what it read, which may lie outside the site.
	ByPlugin bool
	// Operation is set where the page, which Name is then, shows one of an API.
	Operation *OperationUse
	Found     output.Key
}

// File is a compiled Markdown file. Collections and locales share it, so nothing may change it or
// what it points to: whatever depends on its place in the site belongs to its page.
type File struct {
	*Record
	Name string
	Kind frontmatter.Kind
	// Plugins are those that it went through.
	Plugins []unified.MarkdownPlugin
	// Diagnostics adds to those of the record the ones that depend on the site's code.
	Diagnostics diag.List
	// Document returns the body. A file that came from the cache is compiled on the first call.
	Document func() *markdown.Document

	idsOnce sync.Once
	ids     map[string]bool
	idIndex func() *suggest.Index
}

// Key changes whenever the body may.
func (f *File) Key() output.Key {
	parts := [][]byte{f.SourceKey[:]}
	for _, use := range f.Uses {
		parts = append(parts, use.Found[:])
	}
	return output.KeyOf(parts...)
}

// HasID reports whether an element of the body has this id.
func (f *File) HasID(id string) bool {
	f.idsOnce.Do(f.indexIDs)
	return f.ids[id]
}

// NearestID returns the id that was probably meant, or "".
func (f *File) NearestID(id string) string {
	f.idsOnce.Do(f.indexIDs)
	return f.idIndex().Nearest(id)
}

func (f *File) indexIDs() {
	all := slices.Concat(f.HeadingIDs, f.OtherIDs)
	f.ids = make(map[string]bool, len(all))
	for _, id := range all {
		f.ids[id] = true
	}
	f.idIndex = sync.OnceValue(func() *suggest.Index { return suggest.NewIndex(all) })
}

// Description is the front matter's, or else the first line of prose.
func (r *Record) Description() string { return r.Front.Description.Or(r.Excerpt) }
