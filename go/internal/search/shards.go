package search

import (
	"cmp"
	"context"
	"encoding/binary"
	"iter"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/octavo-docs/octavo/go/internal/output"
	"github.com/octavo-docs/octavo/go/internal/parallel"
)

const (
	// Shard boundaries are chosen from one entry in every sampleStride.
	sampleStride   = 64
	largeSitePages = 4000
	// maxShardSamples gives shards of about 3,000 entries, or 10 kB compressed.
	maxShardSamples = 72
	// shardsPerBand are filled at a time, which keeps the writing within a processor's cache.
	shardsPerBand = 64
	// typicalEntrySize is in bytes, with the entry's page number.
	typicalEntrySize = 20
	// A term on more pages than this says little about any of them, and its postings are thinned.
	commonTermPages = 1500
)

// shard holds the terms from start up to the next shard's start.
type shard struct {
	start string
	// data holds each entry after the number of its page, in order of page.
	data []byte

	key   output.Key
	words []spelling
}

// dealShards divides the pages' entries among shards of like size, and finds each one's key and words.
func dealShards(ctx context.Context, pages []Page, workers int) ([]*shard, error) {
	undealt := make([][]byte, len(pages))
	for number, page := range pages {
		_, undealt[number] = splitAnalysis(page.Analysis)
	}
	shards := appendShards(nil, "", sampleStems(undealt))

	// Each worker takes a range of terms, and first reads past those before it.
	parts := min(cmp.Or(max(workers, 0), runtime.GOMAXPROCS(0)), (len(shards)-1)/shardsPerBand+1)
	return shards, parallel.For(ctx, parts, parts, func(part int) {
		start, end := part*len(shards)/parts, (part+1)*len(shards)/parts
		rest := entriesFrom(shards[start].start, undealt)
		for first := start; first < end && ctx.Err() == nil; first += shardsPerBand {
			count := min(shardsPerBand, end-first)
			dealBand(shards[first:], count, rest)
			for _, s := range shards[first : first+count] {
				s.key, s.words = output.KeyOf([]byte(s.start), s.data), spellingsOf(s)
			}
		}
	})
}

// entriesFrom returns each page's entries from a term on.
func entriesFrom(term string, entriesByPage [][]byte) [][]byte {
	from := slices.Clone(entriesByPage)
	for number := range from {
		for len(from[number]) > 0 {
			e, rest := readEntry(from[number])
			if string(e.term) >= term {
				break
			}
			from[number] = rest
		}
	}
	return from
}

func sampleStems(entriesByPage [][]byte) (samples []string) {
	// On a large site, more entries of fewer pages tell as much, and are quicker to read.
	pageStride := 1
	if len(entriesByPage) > largeSitePages {
		pageStride = 8
	}
	for number := 0; number < len(entriesByPage); number += pageStride {
		for i, entries := number/pageStride, entriesByPage[number]; len(entries) > 0; i++ {
			var e entry
			if e, entries = readEntry(entries); i%(sampleStride/pageStride) == 0 {
				stem, _, _ := strings.Cut(string(e.term), " ")
				samples = append(samples, stem)
			}
		}
	}
	slices.Sort(samples)
	return samples
}

// dealBand fills the first count of shards from the front of each page's entries.
func dealBand(shards []*shard, count int, undealt [][]byte) {
	// The last shard has no end. No character starts with this byte, so it follows every term.
	ends := slices.Repeat([]sortable{sortableOf("\xff")}, count)
	for i := range min(count, len(shards)-1) {
		ends[i] = sortableOf(shards[i+1].start)
	}
	for number, entries := range undealt {
		for at := 0; len(entries) > 0; {
			e, rest := readEntry(entries)
			head := headOf(e.term)
			for at < count && (ends[at].head < head || ends[at].head == head && ends[at].text <= string(e.term)) {
				at++
			}
			if at == count {
				break
			}
			s := shards[at]
			s.data = append(binary.AppendUvarint(s.data, uint64(number)), entries[:len(entries)-len(rest)]...)
			entries = rest
		}
		undealt[number] = entries
	}
}

// appendShards halves the sorted samples until they are few enough. It cuts near the middle, where
// neighbours have least in common. That keeps the words of a prefix together, and a few new samples
// seldom move a cut.
func appendShards(shards []*shard, start string, samples []string) []*shard {
	if len(samples) <= maxShardSamples || samples[0] == samples[len(samples)-1] {
		return append(shards, &shard{start: start, data: make([]byte, 0, len(samples)*sampleStride*typicalEntrySize)})
	}
	cut, shared := bestCut(samples, len(samples)/4)
	if cut == 0 {
		cut, shared = bestCut(samples, 1)
	}
	end := shared + 1
	for end < len(samples[cut]) && !utf8.RuneStart(samples[cut][end]) {
		end++
	}
	return appendShards(appendShards(shards, start, samples[:cut]), samples[cut][:end], samples[cut:])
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

// entries gives each entry with the number of its page.
func (s *shard) entries() iter.Seq2[int, entry] {
	return func(yield func(int, entry) bool) {
		for data := s.data; len(data) > 0; {
			page, n := binary.Uvarint(data)
			var e entry
			if e, data = readEntry(data[n:]); !yield(int(page), e) {
				return
			}
		}
	}
}

// postingList gathers the postings of one term.
type postingList struct {
	term            string
	pages, lastPage int
	text            []byte
}

// encode writes a JSON list in which each term is followed by its postings. No term or posting has
// a character that needs escaping.
func (s *shard) encode() ([]byte, error) {
	byTerm := map[string]*postingList{}
	var lists, listOfEntry []*postingList
	for _, e := range s.entries() {
		list := byTerm[string(e.term)]
		if list == nil {
			list = &postingList{term: string(e.term)}
			byTerm[list.term], lists = list, append(lists, list)
		}
		list.pages++
		listOfEntry = append(listOfEntry, list)
	}
	var thinned []byte
	for page, e := range s.entries() {
		list := listOfEntry[0]
		listOfEntry = listOfEntry[1:]
		if list.pages > commonTermPages {
			thinned = thin(thinned, e.postings)
			e.postings = thinned
		}
		list.text, list.lastPage = append(appendNumber(list.text, page-list.lastPage), e.postings...), page
	}

	slices.SortFunc(lists, func(a, b *postingList) int { return strings.Compare(a.term, b.term) })
	encoded := append(make([]byte, 0, len(s.data)/2), '[')
	for i, list := range lists {
		if i > 0 {
			encoded = append(encoded, ',')
		}
		encoded = append(append(append(encoded, '"'), list.term...), `","`...)
		encoded = append(append(encoded, list.text...), '"')
	}
	return append(encoded, ']'), nil
}

// thin keeps, of one page's postings, those in headings or else the strongest, and no followers.
// It reuses buffer.
func thin(buffer, postings []byte) []byte {
	kept := buffer[:0]
	var strongest posting
	for len(postings) > 0 {
		var p posting
		p, postings = readPosting(postings)
		p.followers = 0
		if p.headingLength > 0 {
			kept = appendPosting(kept, p)
		} else if p.impact > strongest.impact {
			strongest = p
		}
	}
	if len(kept) == 0 {
		return appendPosting(kept, strongest)
	}
	return kept
}
