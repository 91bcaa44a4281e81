package search

import (
	"bytes"
	"cmp"
	"slices"
	"sync"
)

// A term on more pages than this says little about any of them, and its postings are thinned.
const commonTermPages = 1500

// impactStep is what a thinned posting's impact is a multiple of.
const impactStep = 5

// postingList gathers the postings of one term.
type postingList struct {
	// flags joins those of its entries.
	flags           uint8
	pages, lastPage int
	text            []byte
}

// termTable gathers the entries of one shard at a time.
type termTable struct {
	terms wordSet
	// lists has an element for each term, and termOfEntry one for each entry.
	lists       []postingList
	termOfEntry []int32
	order       []sortedTerm
}

// sortedTerm is the number of a term, with its head.
type sortedTerm struct {
	head   uint64
	number int
}

var termTables = sync.Pool{New: func() any { return new(termTable) }}

// encode returns the file of a shard, and its words.
func (p pieces) encode() ([]byte, spellingList) {
	table := termTables.Get().(*termTable)
	defer termTables.Put(table)
	table.count(p)
	table.gather(p)
	table.sort()
	return table.json(), spellingsOf(table)
}

func (t *termTable) count(p pieces) {
	t.terms.reset()
	t.lists, t.termOfEntry = t.lists[:0], t.termOfEntry[:0]
	for _, e := range p.entries() {
		number, isNew := t.terms.add(e.term)
		if isNew {
			// The list of an earlier shard leaves its memory behind.
			t.lists = slices.Grow(t.lists, 1)[:number+1]
			t.lists[number] = postingList{text: t.lists[number].text[:0]}
		}
		t.lists[number].pages++
		t.lists[number].flags |= e.flags
		t.termOfEntry = append(t.termOfEntry, int32(number))
	}
}

func (t *termTable) gather(p pieces) {
	var thinned []byte
	numbers := t.termOfEntry
	for page, e := range p.entries() {
		list, postings := &t.lists[numbers[0]], e.postings
		if numbers = numbers[1:]; list.pages > commonTermPages {
			header, rest := readNumber(postings)
			if header = thinHeader(header); header == labelHeader(labelUse{}) {
				continue
			}
			thinned = thin(thinned, rest)
			list.text = append(appendNumber(appendNumber(list.text, page-list.lastPage+1), header), thinned...)
		} else {
			list.text = append(appendNumber(list.text, page-list.lastPage+1), postings...)
		}
		list.lastPage = page
	}
}

func (t *termTable) sort() {
	t.order = t.order[:0]
	for number := range t.lists {
		t.order = append(t.order, sortedTerm{headOf(t.terms.at(number)), number})
	}
	slices.SortFunc(t.order, func(a, b sortedTerm) int {
		if a.head != b.head {
			return cmp.Compare(a.head, b.head)
		}
		return bytes.Compare(t.terms.at(a.number), t.terms.at(b.number))
	})
}

// json writes a list in which each term is followed by its postings. No term or posting has a character that needs escaping.
func (t *termTable) json() []byte {
	size := len("[]") + len(t.terms.text)
	for _, list := range t.lists {
		size += len(list.text) + len(`"","",`)
	}
	encoded := append(make([]byte, 0, size), '[')
	for i, term := range t.order {
		if i > 0 {
			encoded = append(encoded, ',')
		}
		encoded = append(append(append(encoded, '"'), t.terms.at(term.number)...), `","`...)
		encoded = append(append(encoded, t.lists[term.number].text...), '"')
	}
	return append(encoded, ']')
}

// thin keeps, of one page's postings, those in headings or else the strongest. It reuses buffer.
func thin(buffer, postings []byte) []byte {
	kept := buffer[:0]
	var strongest posting
	for len(postings) > 0 {
		var p posting
		p, postings = readPosting(postings)
		if p.headingLength > 0 {
			kept = appendPosting(kept, coarse(p))
		} else if p.impact > strongest.impact {
			strongest = p
		}
	}
	if len(kept) == 0 && strongest.impact > 0 {
		return appendPosting(kept, coarse(strongest))
	}
	return kept
}

// coarse drops a posting's followers and rounds its impact up, so that it compresses well.
func coarse(p posting) posting {
	p.followers, p.impact = 0, (p.impact+impactStep-1)/impactStep*impactStep
	return p
}
