package search

import (
	"encoding/binary"
	"iter"
	"slices"
	"strconv"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// The pages are dealt in blocks, so that an edit calls for a look at all the entries of one block only.
const (
	maxBlocks     = 32
	minBlockPages = 64
)

// block is a run of pages.
type block struct {
	pages []Page
	// first is the number of the first page.
	first int
}

func blocksOf(pages []Page) (blocks []block) {
	size := max(minBlockPages, (len(pages)+maxBlocks-1)/maxBlocks)
	for run := range slices.Chunk(pages, size) {
		blocks = append(blocks, block{run, len(blocks) * size})
	}
	return blocks
}

// key stands for what the block deals to the shards with these starts.
func (b block) key(starts output.Key) output.Key {
	parts := make([][]byte, 0, len(b.pages)+2)
	for i := range b.pages {
		parts = append(parts, b.pages[i].AnalysisKey[:])
	}
	return output.KeyOf(append(parts, starts[:], []byte(strconv.Itoa(b.first)))...)
}

// span holds the terms from start up to, and without, end.
type span struct{ start, end sortable }

func spansOf(starts []string) []span {
	spans := make([]span, len(starts))
	for i, start := range starts {
		// No character starts with this byte, so it follows every term.
		spans[i] = span{sortableOf(start), sortableOf("\xff")}
		if i > 0 {
			spans[i-1].end = spans[i].start
		}
	}
	return spans
}

// buffers spares each block the garbage of growing its pieces.
var buffers = sync.Pool{New: func() any { return new([][]byte) }}

// deal returns a piece for each of spans, which are in order.
func (b block) deal(spans []span) [][]byte {
	growing := buffers.Get().(*[][]byte)
	defer buffers.Put(growing)
	*growing = append(*growing, make([][]byte, max(0, len(spans)-len(*growing)))...)
	filled := *growing

	for i, page := range b.pages {
		_, entries := splitAnalysis(page.Analysis)
		for at := 0; len(entries) > 0; {
			e, rest := readEntry(entries)
			head := headOf(e.term)
			for at < len(spans) && spans[at].end.atMost(head, e.term) {
				at++
			}
			if at == len(spans) {
				break
			}
			if spans[at].start.atMost(head, e.term) {
				filled[at] = append(binary.AppendUvarint(filled[at], uint64(b.first+i)), entries[:len(entries)-len(rest)]...)
			}
			entries = rest
		}
	}

	dealt := make([][]byte, len(spans))
	for at := range dealt {
		dealt[at], filled[at] = slices.Clone(filled[at]), filled[at][:0]
	}
	return dealt
}

// pieces is what each block has dealt to one shard: entries, each after the number of its page.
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
