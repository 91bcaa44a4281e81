package content

import (
	"bytes"
	"encoding/binary"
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

// A shard's file is the compiler's key, a checksum of the rest, the records as a gob, and then
// their analyses. Those are most of the file, and are used where they lie, without decoding.
const headerSize = len(output.Key{}) + crc32.Size

type storedRecord struct {
	Name         string
	Record       Record
	AnalysisSize int
}

func header(body []byte) []byte {
	compiler := release.Key()
	return binary.LittleEndian.AppendUint32(compiler[:], crc32.ChecksumIEEE(body))
}

func (s *shard) read(file string) {
	content, err := os.ReadFile(file)
	if err != nil || len(content) < headerSize || !bytes.Equal(content[:headerSize], header(content[headerSize:])) {
		return
	}
	var records []storedRecord
	body := bytes.NewBuffer(content[headerSize:])
	if gob.NewDecoder(body).Decode(&records) != nil {
		return
	}
	for i := range records {
		stored := &records[i]
		stored.Record.Analysis = body.Next(stored.AnalysisSize)
		s.stored[stored.Name] = &stored.Record
	}
}

func (s *shard) write(file string) error {
	records, analyses := make([]storedRecord, 0, len(s.used)), make([][]byte, 1, len(s.used)+1)
	for name, record := range s.used {
		stored := storedRecord{Name: name, Record: *record, AnalysisSize: len(record.Analysis)}
		stored.Record.Analysis = nil
		records, analyses = append(records, stored), append(analyses, record.Analysis)
	}
	encoded := bytes.NewBuffer(make([]byte, headerSize))
	if err := gob.NewEncoder(encoded).Encode(records); err != nil {
		return err
	}
	analyses[0] = encoded.Bytes()
	content := bytes.Join(analyses, nil)
	copy(content, header(content[headerSize:]))
	s.changed = false
	return os.WriteFile(file, content, 0o666)
}
