package search

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestATermIsFoundInItsSpanAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// Many of these have the same first eight bytes.
	word := func() string {
		letters := []byte([]string{"", "aaaaaaa", "aaaaaaaa"}[random.IntN(3)])
		for range 1 + random.IntN(3) {
			letters = append(letters, "ab"[random.IntN(2)])
		}
		return string(letters)
	}
	for range 300 {
		starts := []string{""}
		for range random.IntN(12) {
			starts = append(starts, word())
		}
		slices.Sort(starts)
		starts = slices.Compact(starts)
		numbers := random.Perm(len(starts))[:1+random.IntN(len(starts))]
		slices.Sort(numbers)
		spans := spansOf(starts, numbers)
		for range 30 {
			term, shard := word(), 0
			for shard+1 < len(starts) && starts[shard+1] <= term {
				shard++
			}
			if got, want := spans.find([]byte(term)), slices.Index(numbers, shard); got != want {
				t.Fatalf("%q among %v of %q: got %d, want %d", term, numbers, starts, got, want)
			}
		}
	}
}
