package emit

import (
	"context"
	"maps"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/emit/search"
	"github.com/octavo-docs/octavo/go/internal/emit/search/searchable"
	"github.com/octavo-docs/octavo/go/internal/link"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Options tell how the files of a site are made.
type Options struct {
	Config  *config.Config
	Workers int
	// SearchMemo gives that of a locale, which may be nil.
	SearchMemo func(code string) *search.Memo
}

// SearchPrefix starts the path of each file of the search index.
const SearchPrefix = "search/"

// lister lists the files of one locale.
type lister struct {
	Options
	site *link.Site
	// all holds every locale that is built.
	all []*link.Site
}

// NewIndex lists the files of a site's locales. A new kind of file gets a line here.
func NewIndex(ctx context.Context, sites []*link.Site, app *manifest.App, opts Options) *Index {
	x := &Index{workers: opts.Workers}
	for i, site := range sites {
		l, dir := lister{opts, site, sites}, ""
		if i > 0 {
			dir = manifest.LocalesDir + "/" + site.Locale + "/"
		} else {
			x.add(dir, "modules/", l.scripts)
			x.add(dir, manifest.AppFile, func() ([]item, error) { return []item{jsonItem(manifest.AppFile, app)}, nil })
		}
		x.dirs, x.searches = append(x.dirs, dir), append(x.searches, l.searchIndex)
		x.add(dir, "pages", l.pages)
		x.add(dir, SearchPrefix, func() ([]item, error) { return readyAll(l.searchIndex()(ctx)) })
		x.add(dir, manifest.MessagesDir+"/", l.messages)
		x.add(dir, publicPrefix, l.markdownCopies)
		x.add(dir, publicPrefix, l.copiedFiles)
		x.add(dir, publicPrefix, l.generatedFiles)
		x.add(dir, "", l.data)
	}
	return x
}

func jsonItem(path string, value any) item {
	return item{path: path, value: func() any { return value }, file: func() (output.File, error) {
		encoded, err := output.JSON(value)
		return output.Fixed(path, encoded), err
	}}
}

// data lists the site file, the sidebars, the versions and the long lists.
func (l lister) data() ([]item, error) {
	items := []item{jsonItem(manifest.SiteFile, &l.site.Site)}
	for _, name := range slices.Sorted(maps.Keys(l.site.Sidebars)) {
		items = append(items, jsonItem(name, l.site.Sidebars[name]))
	}
	for _, name := range slices.Sorted(maps.Keys(l.site.Versions)) {
		items = append(items, jsonItem(name, l.site.Versions[name]))
	}
	for _, name := range slices.Sorted(maps.Keys(l.site.Lists)) {
		items = append(items, jsonItem(name, l.site.Lists[name]))
	}
	return items, nil
}

func (l lister) pages() ([]item, error) {
	toc := l.Config.TableOfContents
	items := make([]item, len(l.site.Pages))
	for i, p := range l.site.Pages {
		path := manifest.PageFile(l.site.BaseURL, p.Path())
		items[i] = item{path: path, page: p, value: func() any { return p.Complete(toc) }, file: func() (output.File, error) {
			key := inputsKey(append([]*page.Linked{p}, p.Previews...), p.Page, toc.MinHeadingLevel.Value, toc.MaxHeadingLevel.Value)
			return lazyFile(path, p.At.File, key, func() ([]byte, error) { return output.JSON(p.Complete(toc)) }), nil
		}}
	}
	return items, nil
}

// scripts lists the JavaScript of the pages that have any, in every locale.
func (l lister) scripts() (items []item, _ error) {
	seen := map[string]bool{}
	for _, site := range l.all {
		for _, p := range slices.Concat(site.Pages, site.Imported) {
			if p.File != nil && p.File.Script != nil && !seen[p.File.Script.Path] {
				script := p.File.Script
				seen[script.Path], items = true, append(items, ready(output.Fixed(script.Path, []byte(script.Code))))
			}
		}
	}
	return append(items, l.importedModules()...), nil
}

// SearchIndex lists the files of a locale's search index, which takes much of a compile's time. It needs nothing else of the
// site, and no file of its folder.
type SearchIndex func(context.Context) ([]output.File, error)

func (l lister) searchIndex() SearchIndex {
	if l.site.Search == nil || l.site.Search.Algolia != nil {
		return func(context.Context) ([]output.File, error) { return nil, nil }
	}
	chosen, opts := searchable.Choose(l.site.Pages, l.Config), search.Options{
		Language: l.site.Language.HTMLLang, Locale: l.site.Language.Code,
		Synonyms: l.Config.Search.Value.SynonymSets(), Memo: l.SearchMemo(l.site.Language.Code), Workers: l.Workers,
	}
	return func(ctx context.Context) ([]output.File, error) {
		pages, err := chosen.Analyzed(ctx, opts.Workers)
		if err != nil {
			return nil, err
		}
		return search.Build(ctx, pages, opts)
	}
}
