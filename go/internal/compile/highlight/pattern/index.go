package pattern

import (
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2/syntax"
)

// Besides the ASCII characters, an index has one slot for all others and one for the end of the text.
const (
	slotOther = utf8.RuneSelf + iota
	slotEnd
	slotCount
)

// An opening is what a match can begin with. It may promise too much, never too little.
type opening struct {
	slots [slotCount]bool
	// empty is set if a match may consume nothing, and so begin anywhere.
	empty bool
}

func (o *opening) add(other opening) {
	for slot, possible := range other.slots {
		o.slots[slot] = o.slots[slot] || possible
	}
}

func (c *compiler) opening(node *syntax.RegexNode) (o opening) {
	if backward(node) {
		return opening{empty: true}
	}
	if node.IsOneFamily() || node.IsNotoneFamily() || node.IsSetFamily() {
		copy(o.slots[:slotOther], c.class(node).ascii[:])
		o.slots[slotOther] = !node.IsOneFamily() || node.Ch >= utf8.RuneSelf
		o.empty = node.M == 0 && node.T != syntax.NtOne && node.T != syntax.NtNotone && node.T != syntax.NtSet
		return o
	}
	switch node.T {
	case syntax.NtMulti:
		o.slots[min(node.Str[0], slotOther)] = true
	case syntax.NtCapture, syntax.NtGroup, syntax.NtAtomic:
		return c.opening(node.Children[0])
	case syntax.NtLoop, syntax.NtLazyloop:
		o = c.opening(node.Children[0])
		o.empty = o.empty || node.M == 0
	case syntax.NtAlternate:
		for _, child := range node.Children {
			branch := c.opening(child)
			o.add(branch)
			o.empty = o.empty || branch.empty
		}
	case syntax.NtConcatenate:
		o.empty = true
		for i := 0; o.empty && i < len(node.Children); i++ {
			part := c.opening(node.Children[i])
			o.add(part)
			o.empty = part.empty
		}
	case syntax.NtRef:
		for slot := range o.slots {
			o.slots[slot] = true
		}
		o.empty = true
	default:
		o.empty = true
	}
	return o
}

// An Index narrows a list of alternatives to those that can match at the next character.
type Index[T any] struct {
	slots [slotCount][]T
}

// NewIndex indexes items, each of which applies only where its pattern matches.
func NewIndex[T any](items []T, patternOf func(T) *Pattern) *Index[T] {
	openings := make([]opening, len(items))
	for i, item := range items {
		openings[i] = patternOf(item).start
	}
	return newIndex(items, openings)
}

func newIndex[T any](items []T, openings []opening) *Index[T] {
	index := &Index[T]{}
	var all []T
	for slot := range index.slots {
		from := len(all)
		for i := range openings {
			if openings[i].empty || openings[i].slots[slot] {
				all = append(all, items[i])
			}
		}
		index.slots[slot] = all[from:]
	}
	return index
}

// At returns, in their order, the items that may match text at an offset.
func (x *Index[T]) At(text string, at int) []T {
	if at == len(text) {
		return x.slots[slotEnd]
	}
	return x.slots[min(text[at], slotOther)]
}
