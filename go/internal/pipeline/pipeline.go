// Package pipeline runs the stages of the compiler in order. Each takes values and returns values.
package pipeline

import (
	"context"
	"slices"

	"github.com/yuin/goldmark"

	"github.com/octavo-docs/octavo/go/internal/collection"
	"github.com/octavo-docs/octavo/go/internal/collection/pages"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/emit"
	"github.com/octavo-docs/octavo/go/internal/emit/assets"
	"github.com/octavo-docs/octavo/go/internal/link"
	"github.com/octavo-docs/octavo/go/internal/link/sitefile"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/route/table"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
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
	OnAccess func(discover.Access)
}

// Result is a compiled site.
type Result struct {
	Site *link.Site
	App  *manifest.App
	// Files makes each file of the manifest when asked to.
	Files *emit.Index
	// Diagnostics are sorted, and at the levels that the site gives them.
	Diagnostics diag.List
	// Reporter gives any further diagnostics the same treatment.
	Reporter Reporter
	// Close closes the site's folders. No file can be made after that.
	Close func()

	loader *content.Loader
	// settled holds the diagnostics that no edit inside the body of a page changes.
	settled diag.List
	index   func() *emit.Index
}

// Compile compiles a site. It fails only when the context is done: mistakes are diagnostics.
func Compile(ctx context.Context, folders *discover.Folders, opts Options) (*Result, error) {
	diags := &diag.List{}

	// Discover: the configuration, and the files that need no compiling.
	project := discover.Open(ctx, folders, opts.BaseURL, diags)
	c := project.Config
	l := locale.Of(c, diags)
	react := pages.React(project.Tree, c.Pages, l, diags)
	site, app := sitefile.Site(project, l, diags), sitefile.App(project, react, diags)
	if opts.OnConfig != nil {
		opts.OnConfig(new(site), new(app))
	}

	// Compile: each Markdown file by itself, and then each collection's pages from their summaries.
	store := assets.NewStore(project.Tree)
	reader := newReader(project, l, store, opts)
	collections := collection.Load(ctx, c, react, l, reader, diags)
	if err := ctx.Err(); err != nil {
		return nil, err
	}

	// Route: one table, which nothing changes from here on.
	routes := table.New(requests(project, &site, l, collections, diags), diags)

	// Link: every address, against that table.
	linked := link.Resolve(site, project, collections, routes, store, diags)
	if err := linked.ResolveBodies(ctx, opts.Workers); err != nil {
		return nil, err
	}
	app.Modules = linked.Modules()

	// Emit: an index of files that are yet to be made.
	r := &Result{Site: linked, App: &app, Reporter: Reporter{project, opts.Strict}, Close: folders.Close, loader: reader.Loader, settled: *diags}
	r.index = func() *emit.Index {
		return emit.NewIndex(ctx, linked, &app, emit.Options{Config: c, Assets: store, Workers: opts.Workers, SearchMemo: opts.Cache.index})
	}
	r.refresh()
	return r, nil
}

// CompileDir compiles a site on disk. Close the result once its files have been made.
func CompileDir(ctx context.Context, dir string, opts Options) (*Result, error) {
	folders, err := discover.OpenFolders(dir)
	if err != nil {
		return nil, err
	}
	folders.OnAccess = opts.OnAccess
	result, err := Compile(ctx, folders, opts)
	if err != nil {
		folders.Close()
	}
	return result, err
}

// refresh works out all that follows from the bodies of pages.
func (r *Result) refresh() {
	r.Files, r.Diagnostics = r.index(), r.Reporter.Report(slices.Concat(r.settled, r.Site.BodyDiagnostics()))
}
