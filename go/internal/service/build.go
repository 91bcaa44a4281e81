package service

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/octavo-docs/octavo/go/internal/emit/destination"
	"github.com/octavo-docs/octavo/go/internal/emit/outdir"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// manyPages is where writing and prerendering take long enough for the compiler's memory to be worth holding down.
const manyPages = 2000

// writingGCPercent keeps down the peak of a build's memory, which is when the compiled site is
// held whole and each file is made and dropped.
const writingGCPercent = 50

// build is one `octavo build`, whose calls are compile, scratch, perhaps judge, plan and commit.
type build struct {
	emit            emitter
	started, strict bool
	// stage is set by opening, which looks through the last output.
	stage    *outdir.Stage
	opening  errgroup.Group
	result   *pipeline.Result // nil when a stored manifest is rendered
	site     builtSite
	listings listings
	// writing puts the manifest on the stage while the caller bundles.
	writing errgroup.Group
	// tidying saves the cache and gives back memory while the caller goes on.
	tidying sync.WaitGroup
}

type buildParams struct {
	SiteDir     string `json:"siteDir"`
	OutDir      string `json:"outDir"`
	ManifestDir string `json:"manifestDir"`
	// CacheDir is empty for a build that reuses and keeps nothing.
	CacheDir string `json:"cacheDir"`
	BaseURL  string `json:"baseUrl"`
	Strict   bool   `json:"strict"`
}

func (b *build) compile(ctx context.Context, p buildParams) (o outcome, err error) {
	if b.started {
		return o, errOutOfTurn
	}
	b.started, b.strict = true, p.Strict
	if err := destination.Check(p.SiteDir, p.OutDir, p.CacheDir); err != nil {
		return o, err
	}
	open := sync.OnceFunc(func() {
		b.opening.Go(func() (err error) {
			b.stage, err = openStage(ctx, p, func() { b.emit("waiting", nil) })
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
		b.writing.Go(func() error { return b.write(ctx, layOut(s.Site, s.files, s.routes)) })
		return outcome{Compiled: s.compiled}, nil
	}

	// The stages after reading leave a core free, and opening the output takes about as long as they do.
	opts := pipeline.Options{BaseURL: p.BaseURL, Strict: p.Strict, OnRead: open, OnConfig: func(site *manifest.Site, app *manifest.App) {
		b.emit("configured", compiled{Site: site, App: app})
	}}
	if p.CacheDir != "" {
		opts.Cache = pipeline.OpenCache(p.CacheDir)
	}
	result, err := pipeline.CompileDir(ctx, p.SiteDir, opts)
	b.result = result
	if open(); err != nil {
		return o, cmp.Or(b.opening.Wait(), err)
	}
	save := func() { b.tidying.Go(func() { _ = opts.Cache.Save() }) } // A site builds without a cache too.
	if o, err = outcomeOf(ctx, result); o.Compiled == nil {
		save()
		return o, cmp.Or(b.opening.Wait(), err)
	}
	b.writing.Go(func() error {
		files, routes, err := result.Files(ctx)
		save() // Only now has the search index a part in the cache.
		if err = cmp.Or(b.opening.Wait(), err); err != nil {
			return err
		}
		return b.write(ctx, layOut(result.Site, files, routes))
	})
	return o, err
}

func openStage(ctx context.Context, p buildParams, onWait func()) (*outdir.Stage, error) {
	sources := []string{p.SiteDir}
	if p.ManifestDir != "" {
		sources = append(sources, p.ManifestDir)
	}
	return outdir.Open(ctx, p.OutDir, outdir.Options{Sources: sources, CacheDir: p.CacheDir, OnWait: onWait})
}

func (b *build) write(ctx context.Context, site builtSite) error {
	b.listings = takeListings(&site, b.result == nil)
	b.site = site
	if b.stage.CountNew(site.files) > manyPages {
		defer debug.SetGCPercent(debug.SetGCPercent(writingGCPercent))
	}
	// Which other files the caller will add is not known yet.
	err := b.stage.Prune(ctx, func(path string) bool { return site.paths[path] || strings.HasPrefix(path, bundleDir) })
	if err == nil {
		_, err = b.stage.Put(ctx, site.files)
	}
	// Of routes that differ only in letter case, the file system may have kept the data of just one.
	b.site.pages = slices.DeleteFunc(site.pages, func(p page) bool {
		data := site.dataOf(p.Route)
		return site.paths[data] && !b.stage.Has(data)
	})
	return err
}

type judgeParams struct {
	Findings []struct {
		diag.Position
		Code          diag.Code
		Message, Hint string
	} `json:"findings"`
}

type verdict struct {
	Report string `json:"report"`
	Failed bool   `json:"failed"`
}

// judge treats what the bundler has found as diagnostics of the site.
func (b *build) judge(_ context.Context, p judgeParams) (verdict, error) {
	var list diag.List
	for _, f := range p.Findings {
		list.Add(f.Code, f.Position, f.Message, f.Hint)
	}
	if b.result != nil {
		list = b.result.Judge(list)
	}
	return verdict{report(list.Sorted()), list.HasErrors() || (b.strict && len(list) > 0)}, nil
}

type planParams struct {
	BundleKey string `json:"bundleKey"`
	// Files lists what the caller adds besides pages. It loses to a file of the site with the same path.
	Files []struct{ Path, Key string } `json:"files"`
}

// plan tells the caller what to create in StageDir.
type plan struct {
	StageDir   string   `json:"stageDir"`
	RouteCount int      `json:"routeCount"`
	Pages      []page   `json:"pages"`
	Files      []string `json:"files"`
}

func (b *build) plan(ctx context.Context, p planParams) (plan, error) {
	if err := b.writing.Wait(); err != nil {
		return plan{}, err
	}
	if b.site.paths == nil {
		return plan{}, errOutOfTurn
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
	missing, err := b.stage.Put(ctx, files)
	if err != nil {
		return plan{}, err
	}
	todo := plan{StageDir: b.stage.Dir(), RouteCount: len(pages), Pages: []page{}, Files: []string{}}
	for _, i := range missing {
		if i < len(pages) {
			todo.Pages = append(todo.Pages, pages[i])
		} else {
			todo.Files = append(todo.Files, files[i].Path)
		}
	}
	b.release()
	if len(todo.Pages) > manyPages {
		b.tidying.Go(debug.FreeOSMemory)
	}
	return todo, nil
}

func (b *build) awaitStage() error {
	if err := b.opening.Wait(); b.stage == nil {
		return cmp.Or(err, errOutOfTurn)
	}
	return nil
}

// scratch gives the caller an empty folder that lasts as long as the build.
func (b *build) scratch(context.Context, struct{}) (string, error) {
	if err := b.awaitStage(); err != nil {
		return "", err
	}
	return b.stage.Scratch()
}

type commitParams struct {
	// NoIndex holds the keys of pages whose rendered head says noindex, and may hold keys that no page has any more.
	NoIndex []string `json:"noIndex"`
}

func (b *build) commit(ctx context.Context, p commitParams) (struct{}, error) {
	if err := cmp.Or(b.awaitStage(), b.writing.Wait()); err != nil {
		return struct{}{}, err
	}
	files, err := b.listings.without(p.NoIndex)
	if err == nil {
		_, err = b.stage.Put(ctx, files)
	}
	if err != nil {
		return struct{}{}, err
	}
	return struct{}{}, b.stage.Commit(ctx)
}

// release lets go of the compiled site.
func (b *build) release() {
	if b.result != nil {
		b.result.Close()
	}
	b.result, b.site = nil, builtSite{}
}

func (b *build) close() {
	_, _ = b.opening.Wait(), b.writing.Wait() // Whoever cared has been told by plan.
	b.tidying.Wait()
	b.release()
	if b.stage != nil {
		b.stage.Close()
	}
}
