package search

import "encoding/binary"

// analysis is what an Analyzer finds of one page. It is stored as bytes, in the order of its fields.
type analysis struct {
	// words is the page's length, and prosePercent how much of that is running text.
	words, prosePercent int
	// headings is a JSON list of each section's heading and anchor.
	headings []byte
	// entries has an entry for each of the page's terms.
	entries []byte
}

func (a analysis) encode() []byte {
	data := make([]byte, 0, 3*binary.MaxVarintLen32+len(a.headings)+len(a.entries))
	for _, n := range []int{a.words, a.prosePercent, len(a.headings)} {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return append(append(data, a.headings...), a.entries...)
}

func readAnalysis(data []byte) analysis {
	number := func() int {
		value, n := binary.Uvarint(data)
		data = data[n:]
		return int(value)
	}
	words, prosePercent, length := number(), number(), number()
	return analysis{words, prosePercent, data[:length], data[length:]}
}

// Flags of an entry.
const (
	// asWord is clear when the term is only an alias.
	asWord = 1 << iota
	inHeading
	flagBits = iota
)

// entry is one term of one page.
type entry struct {
	term     []byte
	flags    uint8
	postings []byte
}

func appendEntry(data, term []byte, flags uint8, postings []byte) []byte {
	data = append(append(data, byte(len(term))), term...)
	data = binary.AppendUvarint(data, uint64(len(postings))<<flagBits|uint64(flags))
	return append(data, postings...)
}

func readEntry(data []byte) (e entry, rest []byte) {
	termEnd := 1 + int(data[0])
	header, n := binary.Uvarint(data[termEnd:])
	start := termEnd + n
	end := start + int(header>>flagBits)
	return entry{data[1:termEnd], uint8(header & (1<<flagBits - 1)), data[start:end]}, data[end:]
}
