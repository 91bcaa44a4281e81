// Package collection turns the files of a site into its pages, for one locale. Each kind of collection has
// a package below this one, which knows nothing of the others.
package collection

import (
	"context"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/collection/article"
	"github.com/octavo-docs/octavo/go/internal/collection/blog"
	"github.com/octavo-docs/octavo/go/internal/collection/docs"
	"github.com/octavo-docs/octavo/go/internal/collection/imported"
	"github.com/octavo-docs/octavo/go/internal/collection/openapi"
	"github.com/octavo-docs/octavo/go/internal/collection/pages"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Set is all the pages that a site asks for in one locale. Two of them may ask for one route.
type Set struct {
	Docs  []*docs.Collection
	Blogs []*blog.Blog
	// Pages holds those of src/pages, and the routes that the app declares.
	Pages     []*page.Entry
	Redirects []*page.Entry
	// Imported is the content that the site's code imports, which has no routes.
	Imported imported.Set
}

// LoadAPIs reads the OpenAPI descriptions that a locale's docs have, and lets the reader's files show their operations.
func LoadAPIs(c *config.Config, loader *openapi.Loader, reader *article.Reader, diags *diag.List) *openapi.Set {
	if len(c.OpenAPI) == 0 {
		return nil
	}
	apis := loader.NewSet(reader.Locale)
	for _, settings := range c.Docs {
		for _, version := range docs.VersionNames(settings, reader, apis) {
			apis.Add(settings, version, diags)
		}
	}
	reader.Loader = reader.Loader.WithOperations(apis)
	return apis
}

// Load reads and compiles every collection.
func Load(ctx context.Context, c *config.Config, react []manifest.ReactPage, reader *article.Reader, apis *openapi.Set, diags *diag.List) *Set {
	l := reader.Locale
	readerOf := func(own config.MarkdownPlugins) *article.Reader {
		return reader.WithPlugins(c.Markdown.MarkdownPlugins, own, diags)
	}
	s := &Set{Redirects: pages.Redirects(c.Redirects, l)}
	for _, settings := range c.Docs {
		if loaded := docs.Load(ctx, settings, readerOf(settings.MarkdownPlugins), apis, diags); loaded != nil {
			s.Docs = append(s.Docs, loaded)
		}
	}
	for _, settings := range c.Blog {
		if loaded := blog.Load(ctx, settings, readerOf(settings.MarkdownPlugins), diags); loaded != nil {
			s.Blogs = append(s.Blogs, loaded)
		}
	}
	s.Pages = append(pages.Markdown(ctx, c.Pages.Patterns, readerOf(c.Pages.MarkdownPlugins), diags), pages.App(react, c.Routes, l)...)
	return s
}

// Entries lists docs and posts in reading order, and then the other pages.
func (s *Set) Entries() (entries []*page.Entry) {
	for _, c := range s.Docs {
		for _, v := range c.Versions {
			entries = append(entries, v.Entries...)
		}
	}
	for _, b := range s.Blogs {
		entries = append(entries, b.Entries...)
	}
	return slices.Concat(entries, s.Pages, s.Redirects)
}

// Start returns the address of the page that readers should see first, or "" if none is listed.
func (s *Set) Start() string {
	for _, c := range s.Docs {
		if last := c.Last(); last.MainDocID != "" {
			return last.MainPath
		}
	}
	if len(s.Blogs) > 0 {
		return s.Blogs[0].Description.Path
	}
	for _, entry := range s.Entries() {
		if entry.IsListed() && route.Unusable(entry.Path()[1:]) == "" {
			return entry.Href()
		}
	}
	return ""
}
