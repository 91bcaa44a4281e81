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
	site := newBuiltLocales(locales)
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

	givesWay := len(due) > fewFiles
	b.indexing.Go(func() error { return b.index(ctx, indexes, givesWay) })
	if err := b.putShared(ctx, shared); err != nil {
		return err
	}
	b.writing.Go(func() error { return b.write(ctx, rest, site.pages) })
	return nil
}

func (b *build) putShared(ctx context.Context, shared []output.File) error {
	err := b.stage.Prune(ctx, func(path string) bool { return b.site.paths[path] || isAddedLater(path) })
	if err == nil {
		_, err = b.stage.Provide(ctx, shared)
	}
	if err != nil {
		return err
	}
	var listed []*output.File
	for _, own := range b.listings {
		for i := range own.files {
			listed = append(listed, &own.files[i])
		}
	}
	return b.stage.ReuseParts(listed)
}

// write provides files in batches, with the folders of the pages that wait for them, and tells the renderer of each.
func (b *build) write(ctx context.Context, files []output.File, pages []page) error {
	waiting := make([][]string, len(files)+1)
	for _, p := range pages {
		waiting[p.After] = append(waiting[p.After], p.File)
	}
	for count := 0; count < len(files); {
		batch := files[count:min(count+min(max(count, firstBatch), largestBatch), len(files))]
		if _, err := b.stage.Provide(ctx, batch); err != nil {
			return err
		}
		if err := b.stage.MakeFolders(ctx, slices.Concat(waiting[count+1:][:len(batch)]...)); err != nil {
			return err
		}
		count += len(batch)
		b.emit("written", protocol.Written{Count: count})
	}
	return nil
}

func (b *build) awaitWriting() error { return cmp.Or(b.preparing.Wait(), b.writing.Wait()) }

// index adds the search indexes, which no page needs, and then tells the renderer that the compiler is done.
func (b *build) index(ctx context.Context, indexes []pendingIndex, givesWay bool) (err error) {
	defer b.saveCache() // The indexes have a part in it.
	if givesWay {
		err = b.awaitWriting()
	}
	for i := 0; i < len(indexes) && err == nil; i++ {
		err = b.putIndex(ctx, indexes[i])
		indexes[i].list = nil // Only one locale's index is held at a time.
	}
	end := protocol.Written{Done: true}
	if err = cmp.Or(b.awaitWriting(), err); err != nil {
		end.Failure = err.Error()
	}
	b.emit("written", end)
	return err
}

func (b *build) putIndex(ctx context.Context, index pendingIndex) error {
	files, err := index.list(ctx)
	if err = cmp.Or(b.awaitWriting(), err); err != nil {
		return err
	}
	for i := range files {
		files[i].Path = index.folder + servedAt(files[i].Path)
	}
	return b.stage.Put(ctx, files)
}

// complete puts the listings on the stage, and waits for the search indexes. It does nothing when it is called again.
func (b *build) complete(ctx context.Context, noIndex []string) error {
	b.takeCoreBack()
	if err := cmp.Or(b.awaitStage(), b.awaitWriting()); err != nil {
		return err
	}
	for _, own := range b.listings {
		files, err := own.without(noIndex)
		if err == nil {
			err = b.stage.Put(ctx, files)
		}
		if err != nil {
			return err
		}
	}
	b.listings = nil
	return b.indexing.Wait()
}
