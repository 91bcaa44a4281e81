package service

import (
	"cmp"
	"context"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
)

// fewFiles is how many new files leave so little to write and render that nothing need give way to them.
const fewFiles = 100

// The first batch of files is small, so that rendering starts soon. Later ones grow, so that all cores have work.
const firstBatch, largestBatch = 32, 512

// pendingIndex is the search index of a locale, and the folder of that locale.
type pendingIndex struct {
	folder string
	list   emit.SearchIndex
}

// prepare puts on the stage the data that pages share, and starts on the other files and the search indexes.
func (b *build) prepare(ctx context.Context, locales []emit.Locale) error {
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
	due, err := b.stage.Claim(site.files)
	if err != nil {
		b.saveCache()
		return err
	}
	// Of routes that differ only in letter case, the file system may keep the data of just one.
	site.pages = slices.DeleteFunc(site.pages, func(p page) bool {
		data := site.data[p.File]
		return site.paths[data] && !b.stage.Has(data)
	})
	shared, rest := site.inOrderOfNeed(due)
	b.site = site

	b.putting.Lock()
	defer b.putting.Unlock()
	written, givesWay := make(chan error, 1), len(due) > fewFiles
	b.indexing.Go(func() error { return b.index(ctx, indexes, written, givesWay) })
	if err := b.putShared(ctx, shared); err != nil {
		written <- err
		return err
	}
	b.writing.Go(func() error {
		err := b.write(ctx, rest)
		written <- err
		return err
	})
	return nil
}

func (b *build) putShared(ctx context.Context, shared []output.File) error {
	err := b.stage.Prune(ctx, func(path string) bool { return b.site.paths[path] || isAddedLater(path) })
	if err == nil {
		_, err = b.stage.Provide(ctx, shared)
	}
	for _, own := range b.listings {
		for i := 0; i < len(own.files) && err == nil; i++ {
			own.files[i], err = b.stage.Reusing(own.files[i])
		}
	}
	return err
}

// write provides files in batches, and tells the renderer of each.
func (b *build) write(ctx context.Context, files []output.File) error {
	for count := 0; count < len(files); {
		batch := files[count:min(count+min(max(count, firstBatch), largestBatch), len(files))]
		b.putting.Lock()
		_, err := b.stage.Provide(ctx, batch)
		b.putting.Unlock()
		if err != nil {
			return err
		}
		count += len(batch)
		b.emit("written", protocol.Written{Count: count})
	}
	return nil
}

// index adds the search indexes, which no page needs, and then tells the renderer that the compiler is done.
func (b *build) index(ctx context.Context, indexes []pendingIndex, written <-chan error, givesWay bool) (err error) {
	defer b.saveCache() // The indexes have a part in it.
	if !givesWay {
		err = b.putIndexes(ctx, indexes)
	}
	if err = cmp.Or(<-written, err); err == nil && givesWay {
		err = b.putIndexes(ctx, indexes)
	}
	end := protocol.Written{Done: true}
	if err != nil {
		end.Failure = err.Error()
	}
	b.emit("written", end)
	return err
}

// putIndexes holds one locale's index at a time.
func (b *build) putIndexes(ctx context.Context, indexes []pendingIndex) error {
	for i, index := range indexes {
		indexes[i].list = nil
		files, err := index.list(ctx)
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

// put returns the paths of the files that are left to the caller.
func (b *build) put(ctx context.Context, files []output.File) (missing map[string]bool, err error) {
	b.putting.Lock()
	defer b.putting.Unlock()
	due, err := b.stage.Claim(files)
	if err != nil {
		return nil, err
	}
	return b.stage.Provide(ctx, due)
}

// complete puts the listings on the stage, and waits for the search indexes. It does nothing when it is called again.
func (b *build) complete(ctx context.Context, noIndex []string) error {
	b.takeCoreBack()
	if err := cmp.Or(b.awaitStage(), b.preparing.Wait(), b.writing.Wait()); err != nil {
		return err
	}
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
