// Package pipeline runs the stages of the compiler in order: configuration, Markdown, routes,
// navigation, links. Its result makes each file of the manifest only when asked to.
package pipeline

import (
	"context"
	"slices"
	"strings"

	"github.com/yuin/goldmark"

	"github.com/octavo-docs/octavo/go/internal/collection/blog"
	"github.com/octavo-docs/octavo/go/internal/collection/docs"
	"github.com/octavo-docs/octavo/go/internal/collection/pages"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/assets"
	"github.com/octavo-docs/octavo/go/internal/emit/publish"
	"github.com/octavo-docs/octavo/go/internal/link/links"
	"github.com/octavo-docs/octavo/go/internal/link/navigation"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Options tell how a site is compiled.
type Options struct {
	// BaseURL overrides the configured one.
	BaseURL string
	// Strict turns warnings into errors.
	Strict bool
	// Drafts publishes drafts, and lists unlisted pages.
	Drafts bool
	// Workers is the number of goroutines, or 0 for one a core.
	Workers int
	// Cache may be the zero value, and must be with Extensions.
	Cache      Cache
	Extensions []goldmark.Extender
	// OnConfig is called before any Markdown is compiled. The site lacks its collections, blog and
	// navigation, and the app its modules.
	OnConfig func(*manifest.Site, *manifest.App)
	// OnRead is called each time that a set of Markdown files has been read.
	OnRead func()
	// OnAccess tells a preview what to watch. It is called from many goroutines, also when files are made.
	OnAccess func(Access)
}

// Result is a compiled site.
type Result struct {
	Site *manifest.Site
	App  *manifest.App
	// Diagnostics are sorted, and at the levels that the site gives them.
	Diagnostics diag.List
	// Entries holds the routes: docs and posts in reading order, then the others.
	Entries []*page.Entry
	// Shadowed holds the pages whose address serves another. Lists and feeds still show such a post.
	Shadowed []*page.Entry

	opts      Options
	in        *page.Inputs
	folders   *Folders
	docs      *docs.Collection
	sidebars  map[string]manifest.SidebarFile
	feeds     []publish.Feed
	redirects []*page.Entry
	// listings names the sitemap and llms.txt, unless the site has its own.
	listings []string
	claims   claims
	resolver *links.Resolver
	// reports has one element for each entry.
	reports []links.Report
	lookup  lookup
}

// Compile compiles a site. It fails only when the context is done: mistakes are diagnostics.
func Compile(ctx context.Context, folders *Folders, opts Options) (*Result, error) {
	r := &Result{opts: opts, folders: folders}
	r.configure(ctx)
	in := r.in
	if opts.OnConfig != nil {
		site, app := *r.Site, *r.App
		opts.OnConfig(&site, &app)
	}

	r.docs = docs.Load(ctx, in)
	collection := manifest.Collection{ID: docs.CollectionID, Path: in.Style.Path(in.Config.Docs.Value.RouteBasePath)}
	for _, version := range r.docs.Versions {
		collection.Versions, r.Entries = append(collection.Versions, version.Version), append(r.Entries, version.Entries...)
	}
	if collection.Versions != nil {
		r.Site.Collections = []manifest.Collection{collection}
	}
	if posts := blog.Load(ctx, in); posts != nil {
		r.Site.Blog, r.Entries = &posts.Blog, append(r.Entries, posts.Entries...)
		r.feeds = publish.Feeds(in.Config, posts.Listed)
		for _, feed := range r.feeds {
			posts.Feeds = append(posts.Feeds, feed.Feed)
		}
	}
	r.redirects = pages.Redirects(in)
	r.Entries = slices.Concat(r.Entries, pages.Markdown(ctx, in), pages.App(in, r.App.Pages), r.redirects)
	if err := ctx.Err(); err != nil {
		return nil, err
	}

	served := r.claimAddresses()
	r.redirects = slices.DeleteFunc(r.redirects, func(entry *page.Entry) bool { return slices.Contains(r.Shadowed, entry) })
	r.resolver = links.NewResolver(in, slices.Concat(r.Shadowed, r.Entries), served)
	link := r.resolver.Linker(in.Diags)
	r.sidebars = r.docs.Finish(link)
	frame := navigation.Frame{In: in, Docs: r.docs, Blog: r.Site.Blog, Link: link}
	r.Site.Navbar, r.Site.Footer = frame.Navbar(), frame.Footer()
	pages.ResolveRedirects(r.redirects, link, in.Diags)
	r.redirects = pages.HostRedirects(in.Style, r.redirects, r.Entries, in.Assets.Static, in.Diags)

	r.reports = make([]links.Report, len(r.Entries))
	if err := parallel.For(ctx, len(r.Entries), opts.Workers, r.link); err != nil {
		return nil, err
	}
	for _, entry := range r.Shadowed {
		if entry.File != nil {
			r.resolver.Page(entry)
		}
	}
	r.App.Modules = r.modules()
	r.Diagnostics = r.diagnose(nil)
	return r, nil
}

func (r *Result) configure(ctx context.Context) {
	diags := &diag.List{}
	tree := r.folders.newTree()
	c := config.Load(tree, r.opts.BaseURL, diags)
	r.folders.mount(tree, c.Mounts, diags)
	c.Search.Value.Check(tree, diags)
	if tree.IsDir("i18n") {
		diags.Add(diag.Translations, diag.Position{File: "i18n"}, "translations are not read: a site has one locale",
			"Set locale in octavo.yaml to the language of the content.")
	}

	for _, dir := range c.StaticDirectories {
		if dir.IsSet() && dir.Value != "" && !tree.IsDir(dir.Value) {
			source.ReportNoFolder(tree, diags, dir.At, dir.Value, "Add the folder, or take it out of staticDirectories.")
		}
	}

	r.in = &page.Inputs{
		Tree: tree, Config: c, Style: c.Style(), Drafts: r.opts.Drafts, Diags: diags,
		Assets:  assets.NewStore(tree, c.StaticDirectories, diags),
		History: r.folders.history(ctx, diag.Position{File: c.File}, diags),
		Loader: content.NewLoader(tree, content.Options{
			Search: c.Search.On && c.Algolia == nil, Language: c.Locale.Code.Value, Workers: r.opts.Workers, Cache: r.opts.Cache.pages, OnRead: r.opts.OnRead,
			Markdown: markdown.Options{
				Format: c.Markdown.Format, Npm2Yarn: c.Markdown.Npm2Yarn.On, SyncNpm2Yarn: c.Markdown.Npm2Yarn.Value.Sync,
				NoEmoji: !c.Markdown.Emoji, Admonitions: c.Markdown.Admonitions.Keywords,
				Components: c.Markdown.Components, Overrides: c.Markdown.Overrides, Extensions: r.opts.Extensions,
				HasRegistry: hasRegistry(tree),
			},
		}),
	}
	r.Site, r.App = newSite(r.in), newApp(r.in)
}

// hasRegistry looks for the module in which a Docusaurus site registers components for all its pages.
func hasRegistry(tree *source.Tree) bool {
	const stem = "src/theme/MDXComponents"
	return tree.IsDir(stem) || tree.First(stem+".js", stem+".jsx", stem+".ts", stem+".tsx") != ""
}

func (r *Result) link(i int) {
	if r.Entries[i].File != nil {
		r.reports[i] = r.resolver.Page(r.Entries[i])
	}
}

// modules lists each module that a page needs, with its first import.
func (r *Result) modules() []manifest.Module {
	modules := []manifest.Module{}
	for _, entry := range slices.Concat(r.Entries, r.Shadowed) {
		if entry.File != nil {
			modules = append(modules, entry.File.Modules...)
		}
	}
	slices.SortStableFunc(modules, func(a, b manifest.Module) int { return strings.Compare(a.Specifier, b.Specifier) })
	return slices.CompactFunc(modules, func(a, b manifest.Module) bool { return a.Specifier == b.Specifier })
}
