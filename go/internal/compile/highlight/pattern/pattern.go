// Package pattern matches the regular expressions of Chroma's lexers at a given
// place in a string.
//
// It reads patterns with regexp2's parser, so they mean what they mean to
// Chroma, but runs them as chains of closures over UTF-8. That needs no
// allocation, tells which bytes a match can begin with, and counts its work, so
// that a runaway pattern is stopped at the same point on every machine.
package pattern

import (
	"fmt"

	"github.com/dlclark/regexp2/v2/syntax"
)

// Options are the flags that a lexer sets for all its patterns.
type Options struct {
	IgnoreCase bool
	// Multiline lets ^ and $ match at every line.
	Multiline bool
	// DotAll lets . match a line end.
	DotAll bool
}

// A Pattern is a compiled regular expression. It is safe for concurrent use.
type Pattern struct {
	run    step
	start  opening
	groups int
	loops  int
}

// Compile prepares a regular expression in regexp2's syntax.
func Compile(source string, options Options) (*Pattern, error) {
	var flags syntax.RegexOptions
	if options.IgnoreCase {
		flags |= syntax.IgnoreCase
	}
	if options.Multiline {
		flags |= syntax.Multiline
	}
	if options.DotAll {
		flags |= syntax.Singleline
	}
	tree, err := syntax.Parse(source, syntax.ParseOptions{RegexOptions: flags})
	if err != nil {
		return nil, err
	}
	var c compiler
	run := c.compile(tree.Root, accept)
	if c.unsupported != nil {
		return nil, fmt.Errorf("pattern %q: unsupported construct %d", source, c.unsupported.T)
	}
	return &Pattern{run: run, start: c.opening(tree.Root), groups: tree.Captop, loops: c.loops}, nil
}

// A Span is a range of byte offsets. A group that took no part in a match has Start -1.
type Span struct{ Start, End int }

// A Matcher holds the working state of matches. It is not safe for concurrent use.
type Matcher struct {
	// Budget is the work that is left, in steps of about one character looked at.
	// Once it is negative, results mean nothing.
	Budget int

	text   string
	end    int // where the last accepted match or sub-match ended
	depth  int // iterations of groups that are on the call stack
	groups []group
	saved  []group
	loops  []iteration
}

type group struct {
	Span
	opened int
}

// Match reports whether p matches text at the offset at, and where the match ends.
func (m *Matcher) Match(p *Pattern, text string, at int) (end int, ok bool) {
	if len(m.groups) < p.groups {
		m.groups = make([]group, p.groups)
	}
	if len(m.loops) < p.loops {
		m.loops = make([]iteration, p.loops)
	}
	for i := 1; i < p.groups; i++ {
		m.groups[i].Span = Span{-1, -1}
	}
	m.text = text
	m.Budget--
	ok = p.run(m, at)
	return m.end, ok
}

// AppendGroups appends the capture groups, from the first on, of p's match just made.
func (m *Matcher) AppendGroups(dst []Span, p *Pattern) []Span {
	for i := 1; i < p.groups; i++ {
		dst = append(dst, m.groups[i].Span)
	}
	return dst
}

// spend charges work to the budget and reports whether it is used up. A step
// then claims success, which is the quickest way out of the backtracking.
func (m *Matcher) spend(work int) (exhausted bool) {
	m.Budget -= work
	return m.Budget < 0
}
