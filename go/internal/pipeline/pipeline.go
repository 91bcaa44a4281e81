// Package pipeline runs the stages of the compiler in order. Each takes values and returns values.
package pipeline

import (
	"context"
	"slices"

	"github.com/yuin/goldmark"

	"github.com/octavo-docs/octavo/go/internal/collection"
	"github.com/octavo-docs/octavo/go/internal/collection/imported"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/emit"
	"github.com/octavo-docs/octavo/go/internal/link"
	"github.com/octavo-docs/octavo/go/internal/link/social"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/route/table"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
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
	// Locales tells which are built, and how.
	Locales locale.Options
	// Workers is the number of goroutines, or 0 for one a core.
	Workers int
	// Cache may be the zero value, and must be with Extensions.
	Cache      Cache
	Extensions []goldmark.Extender
	// Additions is nil unless the site's plugins have been run.
	Additions *Additions
	// OnConfig is called before any Markdown is compiled. The site, which is that of the first locale
	// to be built, lacks its collections and navigation, and the app its modules.
	OnConfig func(*manifest.Site, *manifest.App)
	// Runner runs remark and rehype plugins. It is nil where there is no Node.
	Runner *unified.Runner
	// Media does what takes an optional package. It is nil where there is no Node.
	Media media.Runner
	// OnRead is called, from any goroutine, each time that a set of Markdown files has been read.
	OnRead func()
	// OnAccess tells a preview what to watch. It is called from many goroutines, also when files are made.
	OnAccess func(discover.Access)
}

// Result is a compiled site.
type Result struct {
	Project *discover.Project
	// Sites has an element for each locale that is built.
	Sites []*link.Site
	App   *manifest.App
	// Files makes each file of the manifest when asked to.
	Files *emit.Index
	// Diagnostics are sorted, and at the levels that the site gives them.
	Diagnostics diag.List
	// Reporter gives any further diagnostics the same treatment.
	Reporter Reporter
	// Close closes the site's folders. No file can be made after that.
	Close func()

	// loaders has an element for each of Sites.
	loaders []*content.Loader
	// settled holds the diagnostics that no edit inside the body of a page changes.
	settled diag.List
	index   func() *emit.Index
}

// Compile compiles a site. It fails only when the context is done: mistakes are diagnostics.
func Compile(ctx context.Context, folders *discover.Folders, opts Options) (*Result, error) {
	diags := &diag.List{}

	// Discover: the configuration, the locales, and the files that need no compiling.
	project := discover.Open(ctx, folders, opts.BaseURL, diags)
	opts.Additions.report(project.Config.Plugins, diags)
	locales := locale.All(project.Config, project.Tree, opts.Locales, diags)
	plans, app, apis := planLocales(project, locales, opts, diags)
	if opts.OnConfig != nil {
		opts.OnConfig(new(plans[slices.IndexFunc(plans, plan.isBuilt)].site), new(app))
	}
	for i, p := range plans {
		plans[i].apis = collection.LoadAPIs(project.Config, apis, p.reader, p.diags)
	}

	// A locale that is not built goes through the next two stages too, since others lead to its pages.
	routed, scanner := make([]*link.Routed, len(plans)), imported.NewScanner(project.Tree)
	err := defaultFirst(ctx, len(plans), opts.Workers, func(i int) {
		// Compile: each Markdown file by itself, and then each collection's pages from their summaries.
		p := plans[i]
		collections := collection.Load(ctx, project.Config, p.react, p.reader, p.apis, p.diags)
		reader := p.reader.WithPlugins(project.Config.Markdown.MarkdownPlugins, config.MarkdownPlugins{}, &diag.List{})
		collections.Imported = imported.Load(ctx, scanner, entryScripts(scanner, app, p.react), collections.Entries(), reader, p.diags)
		if ctx.Err() != nil {
			return
		}
		// Route: one table, which nothing changes from here on.
		routes := table.New(requests(project, p, locales, collections), p.diags)
		routed[i] = &link.Routed{Locale: p.reader.Locale, Site: p.site, Collections: collections, Routes: routes, Assets: p.assets}
	})
	if err != nil {
		return nil, err
	}

	// Link: every address, against those tables.
	sites := make([]*link.Site, len(plans))
	err = parallel.Try(ctx, len(plans), opts.Workers, func(i int) error {
		if !plans[i].isBuilt() {
			return nil
		}
		sites[i] = link.Resolve(project, routed[i], routed, plans[i].diags)
		return sites[i].ResolveBodies(ctx, opts.Workers)
	})
	if err != nil {
		return nil, err
	}
	r := &Result{Project: project, App: &app, Reporter: Reporter{project, opts.Strict}, Close: folders.Close}
	cards := social.New(project, opts.Media, diags)
	for i, p := range plans {
		if p.isBuilt() {
			cards.AddTo(sites[i], p.diags)
			r.Sites, r.loaders, r.settled = append(r.Sites, sites[i]), append(r.loaders, p.reader.Loader), merge(r.settled, *p.diags)
		}
	}
	app.Modules, r.settled = link.Modules(r.Sites), slices.Concat(r.settled, *diags, *project.HistoryDiagnostics)

	// Emit: an index of files that are yet to be made.
	r.index = func() *emit.Index {
		return emit.NewIndex(ctx, r.Sites, &app, emit.Options{Config: project.Config, Workers: opts.Workers, SearchMemo: opts.Cache.searchMemo})
	}
	r.refresh()
	return r, nil
}

// defaultFirst does the work of the default locale, and then that of the others side by side: they hide what it hides,
// and use what it has compiled.
func defaultFirst(ctx context.Context, locales, workers int, work func(i int)) error {
	work(0)
	return parallel.For(ctx, locales-1, workers, func(i int) { work(i + 1) })
}

// CompileDir compiles a site on disk. Close the result once its files have been made.
func CompileDir(ctx context.Context, dir string, opts Options) (*Result, error) {
	folders, err := discover.OpenFolders(dir)
	if err != nil {
		return nil, err
	}
	folders.OnAccess = opts.OnAccess
	if opts.Additions != nil {
		folders.Generated = opts.Additions.Files
	}
	result, err := Compile(ctx, folders, opts)
	if err != nil {
		folders.Close()
	}
	return result, err
}

// refresh works out all that follows from the bodies of pages.
func (r *Result) refresh() {
	var inBodies diag.List
	for _, site := range r.Sites {
		inBodies = merge(inBodies, site.BodyDiagnostics())
	}
	r.Files, r.Diagnostics = r.index(), r.Reporter.Report(slices.Concat(r.settled, inBodies))
}
