// Package link is the stage that resolves every address of a locale against its route table. It
// works on copies of the pages, so the table and its entries stay as they are.
package link

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection"
	"github.com/octavo-docs/octavo/go/internal/collection/blog"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/emit/assets"
	"github.com/octavo-docs/octavo/go/internal/link/links"
	"github.com/octavo-docs/octavo/go/internal/link/navigation"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route/table"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Site is one locale of a site, with its addresses resolved.
type Site struct {
	manifest.Site
	Language *locale.Locale
	Routes   *table.Table
	Assets   *assets.Store
	// Pages has an element for each entry of the table, in its order.
	Pages []*page.Linked
	// Sidebars, Versions and Lists are keyed by their addresses.
	Sidebars map[string]manifest.SidebarFile
	Versions map[string]manifest.VersionFile
	Lists    page.Lists
	Feeds    []blog.Feed
	// HostRedirects are those that a host may be given as rules.
	HostRedirects []*page.Linked
	// Imported holds the Markdown that the site's code imports, and ListsDocs is set if that asks for the docs.
	Imported  []*page.Linked
	ListsDocs bool

	copies   page.Copies
	resolver *links.Resolver
	// reports has an element for each page.
	reports []links.Report
}

// Routed is one locale whose pages have their addresses.
type Routed struct {
	Locale *locale.Locale
	// Site lacks the collections, the navbar and the footer.
	Site        manifest.Site
	Collections *collection.Set
	Routes      *table.Table
	// Assets is that of the locale's host.
	Assets *assets.Store
}

// Resolve completes the site file of one of all the locales, and resolves the addresses outside the bodies of
// its pages. Those are left to ResolveBodies.
func Resolve(project *discover.Project, own *Routed, all []*Routed, diags *diag.List) *Site {
	l, collections, routes := own.Locale, own.Collections, own.Routes
	s := &Site{
		Site: own.Site, Language: l, Routes: routes, Assets: own.Assets, copies: make(page.Copies, len(routes.Entries())),
		Sidebars: map[string]manifest.SidebarFile{}, Versions: map[string]manifest.VersionFile{}, Lists: page.Lists{},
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
	s.resolver = &links.Resolver{Site: links.Site{Routes: routes, Pages: s.copies, Originals: l.Originals, Tree: project.Tree, Assets: own.Assets}}
	if !l.IsDefault {
		s.resolver.DefaultLocale = all[0].Routes
	}
	for _, other := range all {
		if !l.CanLeadTo(other.Locale) {
			continue
		}
		if s.addTranslations(other); other.Locale.URL == l.URL {
			s.resolver.OtherLocales = append(s.resolver.OtherLocales, other.Routes)
		}
	}
	link := s.resolver.Linker(diags)
	s.addCollections(collections, link, diags)
	s.addImported(collections.Imported, diags)

	c := project.Config
	frame := navigation.Frame{
		Collections: collections, HasLocales: len(all) > 1, Style: routes.Style, Link: link, Diags: diags,
		Static: links.StaticFiles{Style: routes.FileStyle, Names: project.Static},
	}
	s.Navbar, s.Footer = frame.Navbar(c.Navbar, l.Title), frame.Footer(c.Footer)
	navigation.TranslateNavbar(&s.Navbar, l.Labels(l.ThemeDir()+"/navbar.json", diags))
	navigation.TranslateFooter(&s.Footer, l.Labels(l.ThemeDir()+"/footer.json", diags))
	s.dropLostSearchPage()
	s.noteStaticFoldersWithPages()

	redirects := s.copies.OfAll(slices.DeleteFunc(slices.Clone(collections.Redirects), func(entry *page.Entry) bool {
		return routes.Route(entry.Path()) != entry
	}))
	resolveRedirects(redirects, link, diags)
	s.HostRedirects = hostRedirects(redirects, routes, diags)
	return s
}

func (s *Site) addCollections(collections *collection.Set, link page.Linker, diags *diag.List) {
	for _, c := range collections.Docs {
		c.Place(s.copies, link, s.Sidebars, s.Lists, diags)
		s.Collections = append(s.Collections, c.Describe())
		for _, v := range c.Versions {
			s.Versions[v.File] = v.List()
		}
	}
	for _, b := range collections.Blogs {
		maps.Copy(s.Lists, b.Lists)
		if s.Blog = cmp.Or(s.Blog, &b.Description); len(collections.Blogs) > 1 {
			s.Blogs = append(s.Blogs, b.Description)
		}
		for _, feed := range b.Feeds {
			if s.copies.OfAll(feed.Posts); s.Routes.Generates(feed.File) {
				s.Feeds = append(s.Feeds, feed)
			}
		}
	}
}

// addTranslations leads from each page to the same one in another locale: that of the same original file or,
// for a page without one, that at the same route.
func (s *Site) addTranslations(other *Routed) {
	for _, p := range s.Pages {
		var same *page.Entry
		if p.File != nil {
			same = other.Routes.PageOfOriginal(p.Original)
		} else {
			same = other.Routes.Route(other.Routes.Style.BaseURL + s.Routes.Style.Relative(p.Path()))
		}
		kind := manifest.Kind(p.Page)
		if same == nil || kind != manifest.Kind(same.Page) || kind == "redirect" || p.IsListed() && !same.IsListed() {
			continue
		}
		meta := p.Page.Meta()
		if meta.Translations == nil {
			meta.Translations = map[string]string{}
		}
		meta.Translations[other.Locale.Code] = same.Href()
	}
}

// noteStaticFoldersWithPages lets a site's code tell /docs/intro, which each locale has, from a shared /docs/a.png.
func (s *Site) noteStaticFoldersWithPages() {
	if s.Shared == nil {
		return
	}
	tops := map[string]bool{}
	for _, p := range s.Pages {
		top, _, _ := strings.Cut(strings.TrimPrefix(p.Path(), s.BaseURL), "/")
		tops[top] = true
	}
	shared := *s.Shared
	shared.WithPages = slices.DeleteFunc(slices.Clone(shared.Static), func(name string) bool { return !tops[name] })
	s.Shared = &shared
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
