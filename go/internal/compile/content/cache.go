package content

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/tool/cachefile"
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

// A shard's file holds the number of records and the records as gobs, and then their analyses. Those
// are most of the file, and are used where they lie, without decoding.
type storedRecord struct {
	Name         string
	Record       Record
	AnalysisSize int
}

func (s *shard) read(file string) {
	body := bytes.NewBuffer(cachefile.Read(file))
	decoder, count := gob.NewDecoder(body), 0
	if decoder.Decode(&count) != nil {
		return
	}
	// The decoder reads a field before it sets it, and new memory that is read first is mapped twice.
	records := make([]storedRecord, count)
	clear(records)
	if decoder.Decode(&records) != nil {
		return
	}
	for i := range records {
		stored := &records[i]
		stored.Record.Analysis = body.Next(stored.AnalysisSize)
		s.stored[stored.Name] = &stored.Record
	}
}

func (s *shard) write(file string) error {
	records, analyses := make([]storedRecord, 0, len(s.used)), make([][]byte, 0, len(s.used))
	for name, record := range s.used {
		stored := storedRecord{Name: name, Record: *record, AnalysisSize: len(record.Analysis)}
		stored.Record.Analysis = nil
		records, analyses = append(records, stored), append(analyses, record.Analysis)
	}
	var encoded bytes.Buffer
	encoder := gob.NewEncoder(&encoded)
	if err := errors.Join(encoder.Encode(len(records)), encoder.Encode(records)); err != nil {
		return err
	}
	s.changed = false
	return cachefile.Write(file, append([][]byte{encoded.Bytes()}, analyses...)...)
}
