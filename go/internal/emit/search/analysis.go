package search

import "encoding/binary"

// An analysis is a page's headings as JSON, after their length, and then an entry for each of the
// page's terms, in order of term.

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

func appendEntry(data []byte, term string, flags uint8, postings []byte) []byte {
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

func splitAnalysis(analysis []byte) (headings, entries []byte) {
	length, n := binary.Uvarint(analysis)
	return analysis[n : n+int(length)], analysis[n+int(length):]
}
