package service

import (
	"context"
	"runtime"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// fewFiles is how many new files leave so little to write and render that search need not give way to them.
const fewFiles = 100

// pendingIndex is the search index of a locale, and the folder of that locale.
type pendingIndex struct {
	folder string
	list   emit.SearchIndex
}

// write puts on the stage all that pages are rendered from, and starts on the search indexes.
func (b *build) write(ctx context.Context, locales []emit.Locale) error {
	site := builtLocales{paths: map[string]bool{}, data: map[string]string{}}
	var indexes []pendingIndex
	// A locale's pages beat the first one's static files in its folder.
	for i, locale := range slices.Backward(locales) {
		built := layOut(locale)
		b.listings = append(b.listings, takeListings(&built, b.result == nil))
		if site.add(built, i == 0); locale.Search != nil {
			indexes = append(indexes, pendingIndex{locale.Site.OwnLocale().Folder, locale.Search})
		}
	}
	b.site = site
	newFiles := b.stage.CountNew(site.files)

	b.putting.Lock()
	defer b.putting.Unlock()
	b.indexing.Go(func() error {
		defer b.saveCache() // The indexes have a part in it.
		return b.putIndexes(ctx, indexes, newFiles > fewFiles)
	})
	err := b.stage.Prune(ctx, func(path string) bool { return site.paths[path] || isAddedLater(path) })
	if err == nil {
		_, err = b.stage.Put(ctx, site.files)
	}
	for _, own := range b.listings {
		for i := 0; i < len(own.files) && err == nil; i++ {
			own.files[i], err = b.stage.Reusing(own.files[i])
		}
	}
	// Of routes that differ only in letter case, the file system may have kept the data of just one.
	b.site.pages = slices.DeleteFunc(site.pages, func(p page) bool {
		data := site.data[p.File]
		return site.paths[data] && !b.stage.Has(data)
	})
	return err
}

// putIndexes holds one locale's index at a time. To give way, it waits for the data of pages, and leaves the renderer a core.
func (b *build) putIndexes(ctx context.Context, indexes []pendingIndex, givesWay bool) error {
	workers := runtime.GOMAXPROCS(0)
	if givesWay {
		if err := b.writing.Wait(); err != nil {
			return err
		}
		workers = max(1, workers-1)
	}
	for i, index := range indexes {
		indexes[i].list = nil
		files, err := index.list(ctx, workers)
		if err != nil {
			return err
		}
		for j := range files {
			files[j].Path = index.folder + servedAt(files[j].Path)
		}
		if _, err := b.put(ctx, files); err != nil {
			return err
		}
	}
	return nil
}

func (b *build) put(ctx context.Context, files []output.File) (missing []int, err error) {
	b.putting.Lock()
	defer b.putting.Unlock()
	return b.stage.Put(ctx, files)
}

// complete puts the listings on the stage, and waits for the search indexes. It does nothing when it is called again.
func (b *build) complete(ctx context.Context, noIndex []string) error {
	for _, own := range b.listings {
		files, err := own.without(noIndex)
		if err == nil {
			_, err = b.put(ctx, files)
		}
		if err != nil {
			return err
		}
	}
	b.listings = nil
	return b.indexing.Wait()
}
