package pattern

import (
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2/syntax"
)

// A class is a set of characters, with a table for the ASCII ones.
type class struct {
	// ascii covers every byte value, so that indexing it needs no bounds check.
	ascii    [256]bool
	contains func(rune) bool
}

var wordClass = newClass(syntax.IsWordChar)

func newClass(contains func(rune) bool) *class {
	set := &class{contains: contains}
	for r := range rune(utf8.RuneSelf) {
		set.ascii[r] = contains(r)
	}
	return set
}

// class returns the characters that a single-character node, or a repetition of one, accepts.
func (c *compiler) class(node *syntax.RegexNode) *class {
	if set, ok := c.classes[node]; ok {
		return set
	}
	var set *class
	switch ch := node.Ch; {
	case node.IsOneFamily():
		set = newClass(func(r rune) bool { return r == ch })
	case node.IsNotoneFamily():
		set = newClass(func(r rune) bool { return r != ch })
	default:
		set = newClass(node.Set.CharIn)
	}
	if c.classes == nil {
		c.classes = map[*syntax.RegexNode]*class{}
	}
	c.classes[node] = set
	return set
}

// at returns the width of the character at an offset if it is in the class, and otherwise 0.
func (c *class) at(text string, at int) int {
	return c.width(utf8.DecodeRuneInString(text[at:]))
}

// before is like at for the character that ends at an offset.
func (c *class) before(text string, at int) int {
	return c.width(utf8.DecodeLastRuneInString(text[:at]))
}

func (c *class) width(r rune, width int) int {
	if r < utf8.RuneSelf && c.ascii[r] || r >= utf8.RuneSelf && c.contains(r) {
		return width
	}
	return 0
}
