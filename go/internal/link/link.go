// Package link is the stage that resolves every address of a locale against its route table. It
// works on copies of the pages, so the table and its entries stay as they are.
package link

import (
	"slices"

	"github.com/octavo-docs/octavo/go/internal/collection"
	"github.com/octavo-docs/octavo/go/internal/collection/blog"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/emit/assets"
	"github.com/octavo-docs/octavo/go/internal/link/links"
	"github.com/octavo-docs/octavo/go/internal/link/navigation"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route/table"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Site is one locale of a site, with its addresses resolved.
type Site struct {
	manifest.Site
	Routes *table.Table
	// Pages has an element for each entry of the table, in its order.
	Pages []*page.Linked
	// Sidebars and Versions are keyed by their addresses.
	Sidebars map[string]manifest.SidebarFile
	Versions map[string]manifest.VersionFile
	Feeds    []blog.Feed
	// HostRedirects are those that a host may be given as rules.
	HostRedirects []*page.Linked

	copies   page.Copies
	resolver *links.Resolver
	// reports has an element for each page.
	reports []links.Report
}

// Resolve completes the site file, and resolves the addresses outside the bodies of pages. Those are left to ResolveBodies.
func Resolve(site manifest.Site, project *discover.Project, collections *collection.Set, routes *table.Table, store *assets.Store, diags *diag.List) *Site {
	s := &Site{
		Site: site, Routes: routes, copies: make(page.Copies, len(routes.Entries())),
		Sidebars: map[string]manifest.SidebarFile{}, Versions: map[string]manifest.VersionFile{},
	}
	s.Pages = s.copies.OfAll(routes.Entries())
	for _, entry := range routes.Shadowed() {
		s.copies.Of(entry)
	}
	for i, entry := range routes.Entries() {
		if article := s.Pages[i].Article(); article != nil {
			article.MarkdownPath = routes.MarkdownCopy(entry)
		}
	}
	s.resolver = links.NewResolver(routes, s.copies, project.Tree, store)
	link := s.resolver.Linker(diags)
	s.addCollections(collections, link, diags)

	c := project.Config
	frame := navigation.Frame{Collections: collections, Style: routes.Style, Static: links.StaticFiles{Style: routes.Style, Names: routes.Static()}, Link: link, Diags: diags}
	s.Navbar, s.Footer = frame.Navbar(c.Navbar, c.Title), frame.Footer(c.Footer)
	s.dropLostSearchPage()

	redirects := s.copies.OfAll(slices.DeleteFunc(slices.Clone(collections.Redirects), func(entry *page.Entry) bool {
		return routes.Route(entry.Path()) != entry
	}))
	resolveRedirects(redirects, link, diags)
	s.HostRedirects = hostRedirects(redirects, routes, diags)
	return s
}

func (s *Site) addCollections(collections *collection.Set, link page.Linker, diags *diag.List) {
	for _, c := range collections.Docs {
		c.Place(s.copies, link, s.Sidebars, diags)
		s.Collections = append(s.Collections, c.Describe())
		for _, v := range c.Versions {
			s.Versions[v.File] = v.List()
		}
	}
	for _, b := range collections.Blogs {
		s.Blog = &b.Description
		for _, feed := range b.Feeds {
			if s.copies.OfAll(feed.Posts); s.Routes.Generates(feed.File) {
				s.Feeds = append(s.Feeds, feed)
			}
		}
	}
}

// dropLostSearchPage keeps the theme from leading to a results page whose address serves something else.
func (s *Site) dropLostSearchPage() {
	if s.Search == nil || s.Search.PagePath == "" {
		return
	}
	if entry := s.Routes.Route(s.Search.PagePath); entry == nil || manifest.Kind(entry.Page) != "app" {
		search := *s.Search
		search.PagePath, s.Search = "", &search
	}
}

// Linked returns the linked copies of entries that the site has.
func (s *Site) Linked(entries []*page.Entry) []*page.Linked { return s.copies.OfAll(entries) }
