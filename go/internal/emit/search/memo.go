package search

import (
	"bytes"
	"encoding/gob"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/cachefile"
)

// findings is what a build learns by reading every entry.
type findings struct {
	// Digests holds, by a block's key, the digest of its piece of each shard.
	Digests map[output.Key][]byte
	// Words holds the spellings of each shard, by its key.
	Words map[output.Key]spellingList
}

// Memo lets Build pass over the pages and shards that the last Build had too. It is safe for concurrent use.
type Memo struct {
	file  string
	mutex sync.Mutex
	// latest is nil until a Build has ended.
	latest *findings
}

// OpenMemo returns the memo in a file, which need not exist. With no file, it lives in memory alone.
func OpenMemo(file string) *Memo { return &Memo{file: file} }

func (m *Memo) recall() (stored findings) {
	if m == nil {
		return stored
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.latest != nil {
		return *m.latest
	}
	if m.file == "" || gob.NewDecoder(bytes.NewReader(cachefile.Read(m.file))).Decode(&stored) != nil {
		return findings{}
	}
	return stored
}

func (m *Memo) remember(found findings) {
	if m != nil {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		m.latest = &found
	}
}

// Save writes what the latest Build found.
func (m *Memo) Save() error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.file == "" || m.latest == nil {
		return nil
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(m.latest); err != nil {
		return err
	}
	return cachefile.Write(m.file, encoded.Bytes())
}
