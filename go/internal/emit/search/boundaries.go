package search

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// Shard boundaries are chosen from one entry in every sampleStride.
	sampleStride = 64
	// A denser sample of some pages is as good as one of all, and is quicker to take. So many pages are enough.
	minSampledPages = 250
	maxPageStride   = 8
	// maxShardSamples gives shards of about 1,700 entries, or 5 kB compressed.
	maxShardSamples = 40
)

// startsOf returns the least term of each shard, so that shards are of like size.
func startsOf(pages []indexedPage) []string { return appendStarts(nil, "", sampleStems(pages)) }

func sampleStems(pages []indexedPage) (samples []string) {
	pageStride := min(max(len(pages)/minSampledPages, 1), maxPageStride)
	threshold := math.MaxUint64 / sampleStride * uint64(pageStride)
	for number := 0; number < len(pages); number += pageStride {
		entries := readAnalysis(pages[number].Analysis).entries
		for len(entries) > 0 {
			var e entry
			// Sampling by hash, and not by position, keeps an edit from shifting the samples of other words.
			if e, entries = readEntry(entries); scatter(scatter(headOf(e.term))+uint64(number)) < threshold {
				stem, _, _ := strings.Cut(string(e.term), " ")
				samples = append(samples, stem)
			}
		}
	}
	slices.Sort(samples)
	return samples
}

// scatter is Fibonacci hashing, of both halves of n.
func scatter(n uint64) uint64 { return (n ^ n>>32) * 0x9e3779b97f4a7c15 }

// appendStarts halves the sorted samples until they are few enough. It cuts near the middle, where
// neighbours have least in common. That keeps the words of a prefix together, and a few new samples
// seldom move a cut.
func appendStarts(starts []string, start string, samples []string) []string {
	if len(samples) <= maxShardSamples || samples[0] == samples[len(samples)-1] {
		return append(starts, start)
	}
	cut, shared := bestCut(samples, len(samples)/4)
	if cut == 0 {
		cut, shared = bestCut(samples, 1)
	}
	end := shared + 1
	for end < len(samples[cut]) && !utf8.RuneStart(samples[cut][end]) {
		end++
	}
	return appendStarts(appendStarts(starts, start, samples[:cut]), samples[cut][:end], samples[cut:])
}

// bestCut looks no nearer to either end than margin. It returns 0 if all samples there are equal.
func bestCut(samples []string, margin int) (cut, shared int) {
	for i := margin; i <= len(samples)-margin; i++ {
		if n := sharedPrefix(samples[i-1], samples[i]); n < len(samples[i]) && (cut == 0 || n < shared) {
			cut, shared = i, n
		}
	}
	return cut, shared
}
