package content

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/cachefile"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// cacheShards is the number of files that records are spread over, so that one edit rewrites few.
const cacheShards = 64

// Cache keeps the record of each file, for each way in which it is compiled, from one build to the
// next. A part of it that is damaged, or that another compiler wrote, is ignored. It is safe for
// concurrent use.
type Cache struct {
	dir    string
	shards [cacheShards]shard
}

// compilation names a file together with all the settings that it is compiled with.
type compilation struct {
	Name     string
	Kind     frontmatter.Kind
	Settings output.Key
}

type shard struct {
	mutex sync.Mutex
	// stored is nil until the shard is first used; used holds the records that this process asked for.
	stored, used map[compilation]*Record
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
		s.stored, s.used = map[compilation]*Record{}, map[compilation]*Record{}
		if c.dir != "" {
			s.read(c.file(i))
		}
	}
	return s
}

func (c *Cache) get(id compilation) *Record {
	if c == nil {
		return nil
	}
	s := c.lock(id.Name)
	defer s.mutex.Unlock()
	if record := s.stored[id]; record != nil {
		s.used[id] = record
	}
	return s.stored[id]
}

func (c *Cache) put(id compilation, record *Record) {
	if c == nil {
		return
	}
	s := c.lock(id.Name)
	defer s.mutex.Unlock()
	s.stored[id], s.used[id], s.changed = record, record, true
}

// Save writes what has changed, and drops the records that this process did not ask for.
func (c *Cache) Save() error {
	if c == nil || c.dir == "" {
		return nil
	}
	failures := make([]error, cacheShards)
	_ = parallel.For(context.Background(), cacheShards, 0, func(i int) { // That context never ends.
		s := &c.shards[i]
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if s.changed || len(s.used) < len(s.stored) {
			failures[i] = s.write(c.file(i))
		}
	})
	return errors.Join(failures...)
}

// A shard's file holds the number of records and the records as gobs, and then their analyses. Those
// are most of the file, and are used where they lie, without decoding.
type storedRecord struct {
	ID           compilation
	Record       Record
	AnalysisSize int
}

func (s *shard) read(file string) {
	body := bytes.NewBuffer(cachefile.Read(file))
	decoder, count := gob.NewDecoder(body), 0
	if decoder.Decode(&count) != nil {
		return
	}
	// Fresh memory takes two page faults if it is read before it is written, as the decoder would do.
	// Clearing it takes one.
	records := make([]storedRecord, count)
	clear(records)
	if decoder.Decode(&records) != nil {
		return
	}
	for i := range records {
		stored := &records[i]
		analysis := body.Next(stored.AnalysisSize)
		stored.Record.Analysis = func() []byte { return analysis }
		s.stored[stored.ID] = &stored.Record
	}
}

func (s *shard) write(file string) error {
	records, analyses := make([]storedRecord, 0, len(s.used)), make([][]byte, 0, len(s.used))
	for id, record := range s.used {
		analysis := record.Analysis()
		records, analyses = append(records, storedRecord{id, *record, len(analysis)}), append(analyses, analysis)
	}
	var encoded bytes.Buffer
	encoder := gob.NewEncoder(&encoded)
	if err := errors.Join(encoder.Encode(len(records)), encoder.Encode(records)); err != nil {
		return err
	}
	s.changed = false
	return cachefile.Write(file, append([][]byte{encoded.Bytes()}, analyses...)...)
}
