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

// span holds the terms from start up to, and without, end.
type span struct{ start, end sortKey }

func spansOf(starts []string) []span {
	spans := make([]span, len(starts))
	for i, start := range starts {
		// No character starts with this byte, so it follows every term.
		spans[i] = span{sortKeyOf(start), sortKeyOf("\xff")}
		if i > 0 {
			spans[i-1].end = spans[i].start
		}
	}
	return spans
}

// buffers are reused from block to block, since growing new ones makes much garbage.
var buffers = sync.Pool{New: func() any { return new([][]byte) }}

// partition divides the block's entries by term. It returns a piece for each of spans, which are in order.
func (b block) partition(spans []span, analyzer *Analyzer) [][]byte {
	growing := buffers.Get().(*[][]byte)
	defer buffers.Put(growing)
	*growing = append(*growing, make([][]byte, max(0, len(spans)-len(*growing)))...)
	filled := *growing

	for i, page := range b.pages {
		appendEntries(filled, spans, b.first+i, readAnalysis(page.Analysis).entries)
		appendEntries(filled, spans, b.first+i, analyzer.labelEntries(page.labels))
	}

	result := make([][]byte, len(spans))
	for at := range result {
		result[at], filled[at] = slices.Clone(filled[at]), filled[at][:0]
	}
	return result
}

// appendEntries adds each of a page's sorted entries to the piece of the span that holds its term.
func appendEntries(filled [][]byte, spans []span, page int, entries []byte) {
	for at := 0; len(entries) > 0; {
		e, rest := readEntry(entries)
		head := headOf(e.term)
		for at < len(spans) && spans[at].end.atMost(head, e.term) {
			at++
		}
		if at == len(spans) {
			return
		}
		if spans[at].start.atMost(head, e.term) {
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
