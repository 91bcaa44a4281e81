package search

import (
	"context"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// shard holds the terms from start up to the next shard's start.
type shard struct {
	start  string
	key    output.Key
	words  spellingList
	pieces func() pieces
}

// dealer divides the entries of a site's pages among shards.
type dealer struct {
	blocks []block
	spans  []span
	// whole deals a block to every shard, once. wasDealt tells where that has been done.
	whole    []func() [][]byte
	wasDealt []bool
	workers  int
}

// dealShards finds each shard's key and words. It reads entries only for what last does not tell,
// and returns what the next build should be told.
func dealShards(ctx context.Context, pages []Page, workers int, last findings) ([]shard, findings, error) {
	starts := startsOf(pages)
	d := dealer{blocks: blocksOf(pages), spans: spansOf(starts), workers: workers}
	for _, b := range d.blocks {
		d.whole = append(d.whole, sync.OnceValue(func() [][]byte { return b.deal(d.spans) }))
	}
	found := findings{Digests: map[output.Key][]byte{}, Words: map[output.Key]spellingList{}}
	digests, err := d.digest(ctx, output.KeyOf([]byte(strings.Join(starts, "\n"))), last, found)
	if err != nil {
		return nil, last, err
	}

	shards := make([]shard, len(starts))
	var unknown []int
	for at, start := range starts {
		parts := [][]byte{[]byte(start)}
		for _, ofBlock := range digests {
			parts = append(parts, ofBlock[at*digestSize:][:digestSize])
		}
		s := shard{start: start, key: output.KeyOf(parts...), pieces: func() pieces { return d.piecesOf(at) }}
		var known bool
		if s.words, known = last.Words[s.key]; !known {
			unknown = append(unknown, at)
		}
		shards[at] = s
	}

	dealt, err := d.dealTo(ctx, unknown)
	if err != nil {
		return nil, last, err
	}
	err = parallel.For(ctx, len(unknown), workers, func(n int) {
		s := &shards[unknown[n]]
		s.words, s.pieces = spellingsOf(dealt[n]), func() pieces { return dealt[n] }
	})
	for _, s := range shards {
		found.Words[s.key] = s.words
	}
	return shards, found, err
}

const digestSize = len(output.Key{})

// digest returns, for each block, the digests of its pieces.
func (d *dealer) digest(ctx context.Context, starts output.Key, last, found findings) ([][]byte, error) {
	keys, digests := make([]output.Key, len(d.blocks)), make([][]byte, len(d.blocks))
	d.wasDealt = make([]bool, len(d.blocks))
	err := parallel.For(ctx, len(d.blocks), d.workers, func(i int) {
		keys[i] = d.blocks[i].key(starts)
		if digests[i] = last.Digests[keys[i]]; digests[i] != nil {
			return
		}
		d.wasDealt[i] = true
		for _, piece := range d.whole[i]() {
			digest := output.KeyOf(piece)
			digests[i] = append(digests[i], digest[:]...)
		}
	})
	for i, key := range keys {
		found.Digests[key] = digests[i]
	}
	return digests, err
}

// dealTo returns the pieces of the shards with these numbers.
func (d *dealer) dealTo(ctx context.Context, numbers []int) ([]pieces, error) {
	spans, dealt := make([]span, len(numbers)), make([]pieces, len(numbers))
	for n, at := range numbers {
		spans[n], dealt[n] = d.spans[at], make(pieces, len(d.blocks))
	}
	return dealt, parallel.For(ctx, len(d.blocks), d.workers, func(i int) {
		if d.wasDealt[i] {
			for n, at := range numbers {
				dealt[n][i] = d.whole[i]()[at]
			}
			return
		}
		for n, piece := range d.blocks[i].deal(spans) {
			dealt[n][i] = piece
		}
	})
}

// piecesOf serves a shard that is unchanged, but whose file is gone.
func (d *dealer) piecesOf(at int) pieces {
	all := make(pieces, len(d.blocks))
	for i, whole := range d.whole {
		all[i] = whole()[at]
	}
	return all
}
