// Package article turns a Markdown file into the part of a page that docs, posts and other pages have in common.
package article

import (
	"cmp"
	"context"
	"path"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/discover/history"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/icon"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Reader reads the files of collections, for one locale.
type Reader struct {
	Locale  *locale.Locale
	Tree    *source.Tree
	Loader  *content.Loader
	History history.Log
	// Publish has a file of the site served, and returns its path below the base URL of the locale's host.
	Publish func(name string) (string, error)
	// Drafts publishes drafts, and lists unlisted pages.
	Drafts bool
	// Hidden is shared by all locales. The default one, which is read first, notes in it what the author
	// hides, so that a translation that does not say so too is not given away.
	Hidden map[string]page.Visibility
}

// Source is the file that a locale shows for a page.
type Source struct {
	*content.File
	// Root is the folder of originals, and Relative the page's name there.
	Root, Relative string
	IsTranslation  bool
	// GeneratedAt is set for a page that has no file: it is the place in the data that the page is made from.
	GeneratedAt diag.Position

	visibility page.Visibility
}

// Read compiles the Markdown files in and below a folder.
func (r *Reader) Read(ctx context.Context, kind frontmatter.Kind, folder locale.Folder, patterns config.Patterns, diags *diag.List) (published, drafts []Source) {
	names := discover.Find(r.Tree, folder.Dir, patterns, content.IsMarkdown, diags)
	originals := make(map[string]string, len(names))
	for i, original := range names {
		relative, _ := source.Below(folder.Dir, original)
		names[i] = cmp.Or(folder.Translation(relative), original)
		originals[names[i]] = original
	}
	for _, file := range r.Loader.Load(ctx, kind, names, diags) {
		original := originals[file.Name]
		s := Source{File: file, Root: folder.Dir, IsTranslation: original != file.Name}
		s.Relative, _ = source.Below(folder.Dir, original)
		s.visibility = max(page.VisibilityOf(file, r.Drafts), r.Hidden[original])
		if r.Locale.IsDefault && s.visibility != page.Public {
			r.Hidden[original] = s.visibility
		}
		if s.visibility == page.Draft {
			drafts = append(drafts, s)
		} else {
			published = append(published, s)
		}
	}
	return published, drafts
}

// Image resolves the address of an image in front matter or authors.yml: a file beside the one
// that names it, a static file, or a URL.
func (r *Reader) Image(address string, at diag.Position, diags *diag.List) string {
	files := r.Locale.Host.Style
	if address == "" || address[0] == '/' || route.IsExternal(address) {
		return files.Address(address)
	}
	var names []string
	for _, place := range r.Locale.Originals.Places(at.File, address) {
		names = append(names, path.Join(path.Dir(place), route.Unescape(address)))
	}
	name := cmp.Or(r.Tree.First(names...), names[0])
	published, err := r.Publish(name)
	switch {
	case err == nil:
		return files.File(published)
	case !source.IsMissing(err):
		source.Report(diags, at, name, err)
	case strings.HasPrefix(address, "."):
		diags.Add(diag.MissingAsset, at, "there is no image "+name, "Add the file, or correct its name.")
	}
	return files.Address(address)
}

// Icon draws an icon that front matter or a sidebar names. It returns nil if there is none.
func (r *Reader) Icon(written frontmatter.Icon, diags *diag.List) *manifest.Icon {
	if written.Name == "" {
		return nil
	}
	html := icon.HTML(written.Name, func(address string) string { return r.Image(address, written.At, diags) }, written.At, diags)
	if html == "" {
		return nil
	}
	return &manifest.Icon{Name: written.Name, HTML: html}
}
