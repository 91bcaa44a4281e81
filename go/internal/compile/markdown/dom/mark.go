package dom

import (
	"strconv"
	"strings"
)

// A mark is a placeholder within a string, for a node, or for an address or a message that is not known
// yet. It is a kind and an index between two Unicode noncharacters, which pass through
// escaping and tokenising unchanged.
const markEdge = "\uFDD0"

// MarkKind tells what a mark stands for.
type MarkKind byte

// URLMark is an address. LinkMark, ImageMark and SrcsetMark are the whole href of an a element or src of an
// img, and may bring more attributes with them. MessageMark and MessageEndMark enclose the value of a message's placeholder.
const (
	URLMark        MarkKind = 'u'
	LinkMark       MarkKind = 'l'
	ImageMark      MarkKind = 'i'
	SrcsetMark     MarkKind = 'r'
	MessageMark    MarkKind = 'm'
	MessageEndMark MarkKind = 'e'
	eventMark      MarkKind = 's'
)

// Mark returns the mark for the index.
func Mark(kind MarkKind, index int) string {
	return markEdge + string(rune(kind)) + strconv.Itoa(index) + markEdge
}

// CutMark cuts text around its first mark. The kind is 0 if there is none.
func CutMark(text string) (before string, kind MarkKind, index int, after string) {
	for from := 0; ; {
		start := strings.Index(text[from:], markEdge)
		if start < 0 {
			return text, 0, 0, ""
		}
		start += from
		from = start + len(markEdge)
		if inside, after, ok := strings.Cut(text[from:], markEdge); ok && len(inside) > 1 {
			if index, err := strconv.ParseUint(inside[1:], 10, 31); err == nil && inside[0] != 0 {
				return text[:start], MarkKind(inside[0]), int(index), after
			}
		}
	}
}

// HasMark reports whether text may hold a mark.
func HasMark(text string) bool { return strings.Contains(text, markEdge) }
