package assets

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/cachefile"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
	"github.com/octavo-docs/octavo/go/internal/tool/release"
)

// Cache keeps the images that Node has made, from one build to the next. A nil one keeps nothing.
type Cache struct {
	dir string
	// used holds the name of each file that the site has.
	used sync.Map
}

// OpenCache returns the cache in dir, which need not exist.
func OpenCache(dir string) *Cache { return &Cache{dir: dir} }

// Prune drops the images that the site no longer has.
func (c *Cache) Prune() (err error) {
	if c == nil {
		return nil
	}
	entries, _ := os.ReadDir(c.dir)
	for _, entry := range entries {
		if _, ok := c.used.Load(entry.Name()); !ok {
			err = errors.Join(err, os.Remove(filepath.Join(c.dir, entry.Name())))
		}
	}
	return err
}

// Maker tells how a store gets the images that Node makes.
type Maker struct {
	Run   media.Runner
	Cache *Cache
	// Sharp is the version of the package that optimises images, or "" if the site leaves them as they are.
	Sharp string
}

// Make publishes an image that Node makes when it is first written. Equal keys must mean equal images.
// source names what it is made from, for an error.
func (s *Store) Make(path, source string, key output.Key, job func() (media.Job, error)) {
	compiler, cache := release.Key(), s.maker.Cache
	key = output.KeyOf(key[:], compiler[:])
	if cache != nil {
		cache.used.Store(key.String(), true)
	}
	s.made.Store(path, output.File{Path: path, Key: key, Bytes: func() ([]byte, error) {
		if cache != nil {
			if content := cachefile.Read(filepath.Join(cache.dir, key.String())); content != nil {
				return content, nil
			}
		}
		asked, err := job()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
		result := s.maker.Run(asked)
		if result.Error != "" {
			return nil, fmt.Errorf("%s: %s", source, result.Error)
		}
		if cache != nil {
			_ = cachefile.Write(filepath.Join(cache.dir, key.String()), result.Content) // A site builds without a cache too.
		}
		return result.Content, nil
	}})
}
