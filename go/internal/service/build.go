package service

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/octavo-docs/octavo/go/internal/emit/destination"
	"github.com/octavo-docs/octavo/go/internal/emit/outdir"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
	"github.com/octavo-docs/octavo/go/internal/tool/memory"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

// manyPages is the size of build from which saving memory is worth some processor time.
const manyPages = 2000

// build is one `octavo build`, whose calls are compile, scratch, perhaps diagnose, plan and commit.
type build struct {
	emit                            emitter
	rewrites                        *rewrites
	media                           *mediaJobs
	started, strict, allDiagnostics bool
	// opening sets stage, and reads the last output to do so.
	stage    *outdir.Stage
	opening  errgroup.Group
	result   *pipeline.Result // nil when a stored manifest is rendered
	cache    pipeline.Cache
	site     builtLocales
	listings []listings
	// draftDir is set once plugins have been given a copy of the build.
	draftDir string
	// preparing lays the site out while the caller bundles, and starts writing and indexing, which go on while it
	// renders.
	preparing, writing, indexing errgroup.Group
	// spared gives back the core that is left to the renderer. It may be nil.
	spared func()
	// tidying saves the cache and gives back memory while the caller goes on.
	tidying sync.WaitGroup
}

func (b *build) compile(ctx context.Context, p protocol.BuildParams) (o protocol.Outcome, err error) {
	if b.started {
		return o, errOutOfTurn
	}
	b.started, b.strict, b.allDiagnostics = true, p.Strict, p.AllDiagnostics
	if err := destination.Check(p.SiteDir, p.OutDir, p.CacheDir); err != nil {
		return o, err
	}
	open := sync.OnceFunc(func() {
		b.opening.Go(func() (err error) {
			b.stage, err = openStage(ctx, p, func() { b.emit("waiting", protocol.None{}) })
			return err
		})
	})
	if p.ManifestDir != "" {
		open()
		if err := b.opening.Wait(); err != nil {
			return o, err
		}
		s, err := readStored(ctx, os.DirFS(p.ManifestDir))
		if err != nil {
			return o, fmt.Errorf("cannot read the manifest in %s: %w", p.ManifestDir, err)
		}
		b.preparing.Go(func() error { return b.prepare(ctx, s.locales) })
		return protocol.Outcome{Compiled: s.Compiled}, nil
	}

	// The output is opened once the pages are read, since the next stages leave a core free.
	opts := pipeline.Options{BaseURL: p.BaseURL, Strict: p.Strict, Locales: locale.Options{Only: p.Locales}, OnRead: open, OnConfig: func(site *manifest.Site, app *manifest.App) {
		b.emit("configured", protocol.Config{Site: site, App: app})
	}}
	opts.Additions = additionsOf(p.Additions)
	if p.CacheDir != "" {
		b.cache = pipeline.OpenCache(p.CacheDir)
	}
	opts.Cache, opts.Runner, opts.Media = b.cache, b.rewrites.runner(ctx, p.SiteDir), b.media.runner(ctx, p.SiteDir)
	result, err := pipeline.CompileDir(ctx, p.SiteDir, opts)
	b.result = result
	if open(); err != nil {
		return o, cmp.Or(b.opening.Wait(), err)
	}
	if o, err = outcomeOf(result, b.allDiagnostics); o.Compiled == nil {
		b.saveCache()
		return o, cmp.Or(b.opening.Wait(), err)
	}
	b.preparing.Go(func() error {
		locales, err := result.Files.All(ctx)
		if err = cmp.Or(b.opening.Wait(), err); err != nil {
			b.saveCache()
			return err
		}
		return b.prepare(ctx, locales)
	})
	return o, err
}

func openStage(ctx context.Context, p protocol.BuildParams, onWait func()) (*outdir.Stage, error) {
	sources := []string{p.SiteDir}
	if p.ManifestDir != "" {
		sources = append(sources, p.ManifestDir)
	}
	return outdir.Open(ctx, p.OutDir, outdir.Options{Sources: sources, CacheDir: p.CacheDir, OnWait: onWait})
}

func (b *build) diagnose(_ context.Context, p protocol.DiagnoseParams) (protocol.Diagnosis, error) {
	list := diagnosticsOf(p.Findings)
	if b.result != nil {
		list = b.result.Reporter.Report(list)
	}
	return protocol.Diagnosis{Report: report(list.Sorted(), b.allDiagnostics), Failed: list.HasErrors() || (b.strict && len(list) > 0)}, nil
}

func (b *build) plan(ctx context.Context, p protocol.PlanParams) (protocol.Plan, error) {
	if err := b.preparing.Wait(); err != nil {
		return protocol.Plan{}, err
	}
	if b.site.paths == nil {
		return protocol.Plan{}, errOutOfTurn
	}
	pages := b.site.pages
	files := make([]output.File, len(pages), len(pages)+len(p.Files))
	for i, page := range pages {
		files[i] = output.File{Path: page.File, Key: output.KeyOf([]byte(page.Key), []byte(p.BundleKey))}
	}
	for _, file := range p.Files {
		if !b.site.paths[file.Path] {
			files = append(files, output.File{Path: file.Path, Key: output.KeyOf([]byte(file.Key))})
		}
	}
	due, err := b.stage.Claim(files)
	if err != nil {
		return protocol.Plan{}, err
	}
	missing, err := b.stage.Provide(ctx, due)
	if err != nil {
		return protocol.Plan{}, err
	}
	todo := protocol.Plan{StageDir: b.stage.Dir(), RouteCount: len(pages), Pages: []protocol.PlannedPage{}, Files: []string{}}
	var atOnce []string
	for _, page := range pages {
		if missing[page.File] {
			if todo.Pages = append(todo.Pages, protocol.PlannedPage(page)); page.After == 0 {
				atOnce = append(atOnce, page.File)
			}
		}
	}
	for _, file := range files[len(pages):] {
		if missing[file.Path] {
			todo.Files = append(todo.Files, file.Path)
		}
	}
	err = b.stage.MakeFolders(ctx, append(atOnce, todo.Files...))
	b.makeRoomFor(len(todo.Pages))
	return todo, err
}

// makeRoomFor leaves a core and memory to the rendering of so many pages.
func (b *build) makeRoomFor(pages int) {
	b.release()
	if pages <= fewFiles {
		return
	}
	b.spared = parallel.SpareCore()
	b.tidying.Go(func() {
		if b.writing.Wait() == nil && (pages > manyPages || memory.IsLarge()) {
			debug.FreeOSMemory()
		}
	})
}

func (b *build) takeCoreBack() {
	if b.spared != nil {
		b.spared()
	}
}

func (b *build) awaitStage() error {
	if err := b.opening.Wait(); b.stage == nil {
		return cmp.Or(err, errOutOfTurn)
	}
	return nil
}

func (b *build) scratch(context.Context, protocol.None) (string, error) {
	if err := b.awaitStage(); err != nil {
		return "", err
	}
	return b.stage.Scratch()
}

func (b *build) commit(ctx context.Context, p protocol.CommitParams) (protocol.None, error) {
	err := b.complete(ctx, p.NoIndex)
	if err == nil && b.draftDir != "" {
		err = b.stage.Adopt(ctx, b.draftDir)
	}
	if err != nil {
		return protocol.None{}, err
	}
	return protocol.None{}, b.stage.Commit(ctx)
}

func (b *build) saveCache() {
	b.tidying.Go(func() { _ = b.cache.Save() }) // A site builds without a cache too.
}

// release lets go of the compiled site once its files are written. A search index that is yet to be made keeps only the
// text of its pages.
func (b *build) release() {
	if b.result != nil {
		closeFolders := b.result.Close
		b.tidying.Go(func() {
			_ = b.writing.Wait() // The commit reports any error.
			closeFolders()
		})
	}
	b.result, b.site = nil, builtLocales{}
}

func (b *build) close() {
	b.takeCoreBack()
	_, _, _ = b.opening.Wait(), b.preparing.Wait(), b.indexing.Wait() // The calls that need these have reported any error.
	b.release()
	b.tidying.Wait()
	if b.stage != nil {
		b.stage.Close()
	}
}
