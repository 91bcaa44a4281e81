package search

import (
	"slices"
	"strings"
)

// A term on more pages than this says little about any of them, and its postings are thinned.
const commonTermPages = 1500

// impactStep is what a thinned posting's impact is a multiple of.
const impactStep = 5

// postingList gathers the postings of one term.
type postingList struct {
	term            string
	pages, lastPage int
	text            []byte
}

// encode writes a JSON list in which each term is followed by its postings. No term or posting has
// a character that needs escaping.
func (p pieces) encode() []byte {
	byTerm := map[string]*postingList{}
	var lists, listOfEntry []*postingList
	for _, e := range p.entries() {
		list := byTerm[string(e.term)]
		if list == nil {
			list = &postingList{term: string(e.term)}
			byTerm[list.term], lists = list, append(lists, list)
		}
		list.pages++
		listOfEntry = append(listOfEntry, list)
	}
	var thinned []byte
	for page, e := range p.entries() {
		list := listOfEntry[0]
		listOfEntry = listOfEntry[1:]
		header, postings := readNumber(e.postings)
		if list.pages > commonTermPages {
			if header = thinHeader(header); header == labelHeader(labelUse{}) {
				continue
			}
			thinned = thin(thinned, postings)
			postings = thinned
		}
		list.text = append(appendNumber(appendNumber(list.text, page-list.lastPage+1), header), postings...)
		list.lastPage = page
	}

	slices.SortFunc(lists, func(a, b *postingList) int { return strings.Compare(a.term, b.term) })
	encoded := append(make([]byte, 0, p.size()/2), '[')
	for i, list := range lists {
		if i > 0 {
			encoded = append(encoded, ',')
		}
		encoded = append(append(append(encoded, '"'), list.term...), `","`...)
		encoded = append(append(encoded, list.text...), '"')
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
