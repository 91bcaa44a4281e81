package pipeline

import (
	"errors"
	"path/filepath"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/emit/search"
)

// Cache keeps work from one build to the next. The zero value keeps nothing.
type Cache struct {
	pages *content.Cache
	index *search.Memo
}

// OpenCache returns the cache in dir. With no dir, it lives in memory alone.
func OpenCache(dir string) Cache {
	if dir == "" {
		return Cache{content.OpenCache(""), search.OpenMemo("")}
	}
	return Cache{content.OpenCache(dir), search.OpenMemo(filepath.Join(dir, "search"))}
}

// Save writes what has changed. The search index has a part in it once Files has been called.
func (c Cache) Save() error {
	if c == (Cache{}) {
		return nil
	}
	return errors.Join(c.pages.Save(), c.index.Save())
}
