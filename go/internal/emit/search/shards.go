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
	encode func() ([]byte, error)
}

// partitioner divides the entries of a site's pages among shards.
type partitioner struct {
	blocks []block
	starts []string
	// whole partitions a block among all shards, once. isPartitioned tells where that has been done.
	whole         []func() [][]byte
	isPartitioned []bool
	stemmer       stemmer
	workers       int
}

// makeShards finds each shard's key and words. It reads entries only for the blocks and shards that
// the last build did not have, and returns the record for the next build.
func makeShards(ctx context.Context, pages []indexedPage, opts Options, last memoRecord) ([]shard, memoRecord, error) {
	starts := startsOf(pages)
	p := partitioner{blocks: blocksOf(pages), starts: starts, stemmer: languageOf(opts.Language).stemmer, workers: opts.Workers}
	numbers := make([]int, len(starts))
	for at := range numbers {
		numbers[at] = at
	}
	all := spansOf(starts, numbers)
	for _, b := range p.blocks {
		p.whole = append(p.whole, sync.OnceValue(func() [][]byte { return b.partition(all, p.stemmer) }))
	}
	found := memoRecord{Digests: map[output.Key][]byte{}, Words: map[output.Key]spellingList{}}
	digests, err := p.digest(ctx, output.KeyOf([]byte(p.stemmer.name+"\n"+strings.Join(starts, "\n"))), last, found)
	if err != nil {
		return nil, last, err
	}

	shards := make([]shard, len(starts))
	var unknown []int
	for at, start := range starts {
		keyParts := [][]byte{[]byte(start)}
		for _, ofBlock := range digests {
			keyParts = append(keyParts, ofBlock[at*digestSize:][:digestSize])
		}
		s := shard{start: start, key: output.KeyOf(keyParts...), encode: func() ([]byte, error) { return p.encode(at), nil }}
		var known bool
		if s.words, known = last.Words[s.key]; !known {
			unknown = append(unknown, at)
		}
		shards[at] = s
	}

	parts, err := p.piecesOfShards(ctx, unknown)
	if err != nil {
		return nil, last, err
	}
	err = parallel.For(ctx, len(unknown), opts.Workers, func(n int) {
		encoded, words := parts[n].encode()
		s := &shards[unknown[n]]
		s.words, s.encode = words, func() ([]byte, error) { return encoded, nil }
	})
	for _, s := range shards {
		found.Words[s.key] = s.words
	}
	return shards, found, err
}

const digestSize = len(output.Key{})

// digest returns, for each block, the digests of its pieces.
func (p *partitioner) digest(ctx context.Context, starts output.Key, last, found memoRecord) ([][]byte, error) {
	keys, digests := make([]output.Key, len(p.blocks)), make([][]byte, len(p.blocks))
	p.isPartitioned = make([]bool, len(p.blocks))
	err := parallel.For(ctx, len(p.blocks), p.workers, func(i int) {
		keys[i] = p.blocks[i].key(starts)
		if digests[i] = last.Digests[keys[i]]; digests[i] != nil {
			return
		}
		p.isPartitioned[i] = true
		for _, piece := range p.whole[i]() {
			digest := output.KeyOf(piece)
			digests[i] = append(digests[i], digest[:]...)
		}
	})
	for i, key := range keys {
		found.Digests[key] = digests[i]
	}
	return digests, err
}

// piecesOfShards returns the pieces of the shards with these numbers.
func (p *partitioner) piecesOfShards(ctx context.Context, numbers []int) ([]pieces, error) {
	if len(numbers) == 0 {
		return nil, nil
	}
	spans, parts := spansOf(p.starts, numbers), make([]pieces, len(numbers))
	for n := range parts {
		parts[n] = make(pieces, len(p.blocks))
	}
	return parts, parallel.For(ctx, len(p.blocks), p.workers, func(i int) {
		if p.isPartitioned[i] {
			for n, at := range numbers {
				parts[n][i] = p.whole[i]()[at]
			}
			return
		}
		for n, piece := range p.blocks[i].partition(spans, p.stemmer) {
			parts[n][i] = piece
		}
	})
}

// encode is needed only when the file of an unchanged shard has to be written again.
func (p *partitioner) encode(at int) []byte {
	all := make(pieces, len(p.blocks))
	for i, whole := range p.whole {
		all[i] = whole()[at]
	}
	encoded, _ := all.encode()
	return encoded
}
