package search

import (
	"math/bits"
	"slices"
	"sort"
)

// spanList holds ranges of terms, in order. Each is from its start up to, and without, its end.
type spanList struct {
	starts, ends []string
	// heads and endHeads hold the head of each of those.
	heads, endHeads []uint64
}

// spansOf returns the spans of the shards with these numbers, given the starts of all.
func spansOf(starts []string, numbers []int) *spanList {
	// No character starts with this byte, so it follows every term.
	bounds, l := append(slices.Clip(starts), "\xff"), &spanList{}
	for _, at := range numbers {
		l.starts, l.heads = append(l.starts, bounds[at]), append(l.heads, headOf([]byte(bounds[at])))
		l.ends, l.endHeads = append(l.ends, bounds[at+1]), append(l.endHeads, headOf([]byte(bounds[at+1])))
	}
	return l
}

// find returns the index of the span that holds a term, or -1. There must be a span.
func (l *spanList) find(term []byte) int {
	head, at := headOf(term), 0
	// This binary search has no branch that the processor could guess wrongly. It runs for every term of every page.
	for size := len(l.heads); size > 1; size -= size / 2 {
		_, isBefore := bits.Sub64(head, l.heads[at+size/2], 0)
		at += size / 2 & int(isBefore-1)
	}
	if head > l.endHeads[at] || head < l.heads[at] {
		return -1
	}
	if l.heads[at] == head && string(term) < l.starts[at] {
		// Any number of spans may start with the same head.
		at = sort.Search(at, func(i int) bool { return string(term) < l.starts[i] }) - 1
	}
	if at < 0 || head >= l.endHeads[at] && string(term) >= l.ends[at] {
		return -1
	}
	return at
}
