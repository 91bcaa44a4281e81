package search

import (
	"bytes"
	"encoding/gob"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/cachefile"
)

// memoRecord holds the results that take a read of every entry.
type memoRecord struct {
	// Digests holds, by a block's key, the digest of its piece of each shard.
	Digests map[output.Key][]byte
	// Words holds the spellings of each shard, by its key.
	Words map[output.Key]spellingList
}

// Memo lets Build skip the pages and shards that have not changed since the last Build. It is safe for concurrent use.
type Memo struct {
	file  string
	mutex sync.Mutex
	// latest is nil until a Build has ended.
	latest *memoRecord
}

// OpenMemo returns the memo in a file, which need not exist. With no file, it lives in memory alone.
func OpenMemo(file string) *Memo { return &Memo{file: file} }

func (m *Memo) load() (stored memoRecord) {
	if m == nil {
		return stored
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.latest != nil {
		return *m.latest
	}
	if m.file == "" || gob.NewDecoder(bytes.NewReader(cachefile.Read(m.file))).Decode(&stored) != nil {
		return memoRecord{}
	}
	return stored
}

func (m *Memo) store(found memoRecord) {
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
