package search

import (
	"encoding/binary"
	"iter"
	"slices"
	"strconv"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// Pages are partitioned among the shards a block at a time, so that after an edit only the entries of
// one block are hashed again.
const (
	maxBlocks     = 32
	minBlockPages = 64
)

// block is a run of pages.
type block struct {
	pages []indexedPage
	// first is the number of the first page.
	first int
}

func blocksOf(pages []indexedPage) (blocks []block) {
	size := max(minBlockPages, (len(pages)+maxBlocks-1)/maxBlocks)
	for run := range slices.Chunk(pages, size) {
		blocks = append(blocks, block{run, len(blocks) * size})
	}
	return blocks
}

// key changes whenever the block's pieces may. starts is a digest of the shards' boundaries.
func (b block) key(starts output.Key) output.Key {
	parts := make([][]byte, 0, 2*len(b.pages)+2)
	for i := range b.pages {
		parts = append(parts, b.pages[i].AnalysisKey[:], b.pages[i].labels)
	}
	return output.KeyOf(append(parts, starts[:], []byte(strconv.Itoa(b.first)))...)
}

// buffers are reused from block to block, since growing new ones makes much garbage.
var buffers = sync.Pool{New: func() any { return new([][]byte) }}

// partition divides the block's entries by term. It returns a piece for each of spans.
func (b block) partition(spans *spanList, s stemmer) [][]byte {
	growing, labels := buffers.Get().(*[][]byte), borrowCounter(s)
	defer buffers.Put(growing)
	defer labels.giveBack()
	*growing = append(*growing, make([][]byte, max(0, len(spans.starts)-len(*growing)))...)
	filled := (*growing)[:len(spans.starts)]

	for i, page := range b.pages {
		appendEntries(filled, spans, b.first+i, readAnalysis(page.Analysis).entries)
		appendEntries(filled, spans, b.first+i, labels.labelEntries(page.labels))
	}

	all, result := make([]byte, 0, pieces(filled).size()), make([][]byte, len(filled))
	for at, piece := range filled {
		all = append(all, piece...)
		result[at], filled[at] = all[len(all)-len(piece):], piece[:0]
	}
	return result
}

// appendEntries adds each of a page's entries to the piece of the span that holds its term.
func appendEntries(filled [][]byte, spans *spanList, page int, entries []byte) {
	for len(entries) > 0 {
		e, rest := readEntry(entries)
		if at := spans.find(e.term); at >= 0 {
			filled[at] = append(binary.AppendUvarint(filled[at], uint64(page)), entries[:len(entries)-len(rest)]...)
		}
		entries = rest
	}
}

// pieces holds each block's part of one shard: entries, each after the number of its page.
type pieces [][]byte

func (p pieces) size() (size int) {
	for _, piece := range p {
		size += len(piece)
	}
	return size
}

// entries gives each entry with the number of its page, in order of page.
func (p pieces) entries() iter.Seq2[int, entry] {
	return func(yield func(int, entry) bool) {
		for _, data := range p {
			for len(data) > 0 {
				page, n := binary.Uvarint(data)
				var e entry
				if e, data = readEntry(data[n:]); !yield(int(page), e) {
					return
				}
			}
		}
	}
}
