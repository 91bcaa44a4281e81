// Package article turns a Markdown file into the part of a page that docs, posts and other pages have in common.
package article

import (
	"context"
	"path"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/discover/history"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Reader reads the files of collections.
type Reader struct {
	Tree    *source.Tree
	Loader  *content.Loader
	History history.Log
	// Publish has a file of the site served, and returns its path below Files.
	Publish func(name string) (string, error)
	Files   route.Style
	// SiteTitle stands in for a title that is all markup.
	SiteTitle string
	// Drafts publishes drafts, and lists unlisted pages.
	Drafts bool
}

// Read compiles the Markdown files in and below dir.
func (r *Reader) Read(ctx context.Context, kind frontmatter.Kind, dir string, patterns config.Patterns, diags *diag.List) (published, drafts []*content.File) {
	for _, file := range r.Loader.Load(ctx, kind, discover.Find(r.Tree, dir, patterns, content.IsMarkdown, diags), diags) {
		if page.VisibilityOf(file, r.Drafts) == page.Draft {
			drafts = append(drafts, file)
		} else {
			published = append(published, file)
		}
	}
	return published, drafts
}

// Image resolves the address of an image in front matter or authors.yml: a file beside the one
// that names it, a static file, or a URL.
func (r *Reader) Image(address string, at diag.Position, diags *diag.List) string {
	if address == "" || address[0] == '/' || route.IsExternal(address) {
		return r.Files.Address(address)
	}
	name := path.Join(path.Dir(at.File), route.Unescape(address))
	published, err := r.Publish(name)
	switch {
	case err == nil:
		return r.Files.File(published)
	case !source.IsMissing(err):
		source.Report(diags, at, name, err)
	case strings.HasPrefix(address, "."):
		diags.Add(diag.MissingAsset, at, "there is no image "+name, "Add the file, or correct its name.")
	}
	return r.Files.Address(address)
}
