package service

import (
	"context"
	"runtime"

	"github.com/octavo-docs/octavo/go/internal/emit"
)

// fewFiles is how many new files leave so little to render that search may take every core.
const fewFiles = 100

// pendingIndex is the search index of a locale, and the folder of that locale.
type pendingIndex struct {
	folder string
	list   emit.SearchIndex
}

func indexesOf(locales []emit.Locale) (indexes []pendingIndex) {
	for _, locale := range locales {
		if locale.Search != nil {
			indexes = append(indexes, pendingIndex{locale.Site.OwnLocale().Folder, locale.Search})
		}
	}
	return indexes
}

// putIndexes runs while the caller renders. It holds one locale's index at a time.
func (b *build) putIndexes(ctx context.Context, indexes []pendingIndex, newFiles int) error {
	workers := runtime.GOMAXPROCS(0)
	if newFiles > fewFiles {
		workers = max(1, workers-1)
	}
	for i, index := range indexes {
		indexes[i].list = nil
		files, err := index.list(ctx, workers)
		if err != nil {
			return err
		}
		for i := range files {
			files[i].Path = index.folder + servedAt(files[i].Path)
		}
		if _, err := b.put(ctx, files); err != nil {
			return err
		}
	}
	return nil
}
