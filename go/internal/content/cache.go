package content

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/output"
	"github.com/octavo-docs/octavo/go/internal/release"
)

// cacheShards is the number of files that records are spread over, so that one edit rewrites few.
const cacheShards = 64

// Cache keeps the record of each file from one build to the next. A part of it that is damaged,
// or that another compiler wrote, is ignored. It is safe for concurrent use.
type Cache struct {
	dir    string
	shards [cacheShards]shard
}

type shard struct {
	mutex sync.Mutex
	// stored is nil until the shard is first used; used holds the records that this process asked for.
	stored, used map[string]*Record
	changed      bool
}

// OpenCache returns the cache in dir, which need not exist. With no dir, it lives in memory alone.
func OpenCache(dir string) *Cache { return &Cache{dir: dir} }

func (c *Cache) file(i int) string { return filepath.Join(c.dir, fmt.Sprintf("pages-%02d", i)) }

// lock returns the shard of a name, read and locked.
func (c *Cache) lock(name string) *shard {
	i := int(crc32.ChecksumIEEE([]byte(name)) % cacheShards)
	s := &c.shards[i]
	s.mutex.Lock()
	if s.stored == nil {
		s.stored, s.used = map[string]*Record{}, map[string]*Record{}
		if c.dir != "" {
			s.read(c.file(i))
		}
	}
	return s
}

func (c *Cache) get(name string) *Record {
	if c == nil {
		return nil
	}
	s := c.lock(name)
	defer s.mutex.Unlock()
	if record := s.stored[name]; record != nil {
		s.used[name] = record
	}
	return s.stored[name]
}

func (c *Cache) put(name string, record *Record) {
	if c == nil {
		return
	}
	s := c.lock(name)
	defer s.mutex.Unlock()
	s.stored[name], s.used[name], s.changed = record, record, true
}

// Save writes what has changed, and drops the records of files that are gone.
func (c *Cache) Save() error {
	if c == nil || c.dir == "" {
		return nil
	}
	if err := os.MkdirAll(c.dir, 0o777); err != nil {
		return err
	}
	var failures []error
	for i := range c.shards {
		s := &c.shards[i]
		s.mutex.Lock()
		if s.changed || len(s.used) < len(s.stored) {
			failures = append(failures, s.write(c.file(i)))
		}
		s.mutex.Unlock()
	}
	return errors.Join(failures...)
}

// seal ties encoded records to this compiler, and shows any damage to them, a torn write included.
func seal(encoded []byte) []byte {
	compiler := release.Key()
	key := output.KeyOf(compiler[:], encoded)
	return key[:]
}

func (s *shard) read(file string) {
	content, err := os.ReadFile(file)
	end := len(content) - len(output.Key{})
	if err != nil || end < 0 || !bytes.Equal(content[end:], seal(content[:end])) {
		return
	}
	if gob.NewDecoder(bytes.NewReader(content[:end])).Decode(&s.stored) != nil {
		clear(s.stored)
	}
}

func (s *shard) write(file string) error {
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(s.used); err != nil {
		return err
	}
	s.changed = false
	return os.WriteFile(file, append(encoded.Bytes(), seal(encoded.Bytes())...), 0o666)
}
