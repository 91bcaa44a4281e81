package pipeline

import (
	"errors"
	"path/filepath"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/emit/assets"
	"github.com/octavo-docs/octavo/go/internal/emit/search"
)

// Cache keeps work from one build to the next. The zero value keeps nothing.
type Cache struct {
	dir   string
	pages *content.Cache
	// memos holds a *search.Memo for the code of each locale.
	memos  *sync.Map
	images *assets.Cache
}

// OpenCache returns the cache in dir. With no dir, it lives in memory alone.
func OpenCache(dir string) Cache {
	return Cache{dir: dir, pages: content.OpenCache(dir), memos: &sync.Map{}}.WithImagesIn(dir)
}

// WithImagesIn returns a cache that shares the images of the one in dir. They are kept only on disk.
func (c Cache) WithImagesIn(dir string) Cache {
	if dir != "" {
		c.images = assets.OpenCache(filepath.Join(dir, "images"))
	}
	return c
}

func (c Cache) searchMemo(code string) *search.Memo {
	if c.memos == nil {
		return nil
	}
	file := ""
	if c.dir != "" {
		file = filepath.Join(c.dir, "search-"+code)
	}
	memo, _ := c.memos.LoadOrStore(code, search.OpenMemo(file))
	return memo.(*search.Memo)
}

// Save writes what has changed. The search index has a part in it once its files have been listed.
func (c Cache) Save() error {
	if c == (Cache{}) {
		return nil
	}
	err := errors.Join(c.pages.Save(), c.images.Prune())
	for _, memo := range c.memos.Range {
		err = errors.Join(err, memo.(*search.Memo).Save())
	}
	return err
}
