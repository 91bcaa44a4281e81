package pattern

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2/syntax"
)

// A step matches one part of a pattern at an offset, and then all that follows it.
type step func(m *Matcher, at int) bool

func accept(m *Matcher, at int) bool {
	m.end = at
	return true
}

type compiler struct {
	loops       int
	classes     map[*syntax.RegexNode]*class
	unsupported *syntax.RegexNode
}

// backward reports whether a node is inside a lookbehind, which reads right to left.
func backward(node *syntax.RegexNode) bool {
	return node.Options&syntax.RightToLeft != 0
}

func (c *compiler) compile(node *syntax.RegexNode, next step) step {
	switch node.T {
	case syntax.NtEmpty, syntax.NtUpdateBumpalong:
		return next
	case syntax.NtNothing:
		return func(*Matcher, int) bool { return false }
	case syntax.NtOne, syntax.NtNotone, syntax.NtSet:
		return character(c.class(node), backward(node), next)
	case syntax.NtMulti:
		return literal(string(node.Str), backward(node), next)
	case syntax.NtOneloop, syntax.NtNotoneloop, syntax.NtSetloop,
		syntax.NtOnelazy, syntax.NtNotonelazy, syntax.NtSetlazy,
		syntax.NtOneloopatomic, syntax.NtNotoneloopatomic, syntax.NtSetloopatomic:
		return c.run(node, next)
	case syntax.NtLoop, syntax.NtLazyloop:
		body := func(again step) step { return c.compile(node.Children[0], again) }
		return c.loop(body, node.M, node.N, node.T == syntax.NtLazyloop, next)
	case syntax.NtConcatenate, syntax.NtGroup:
		for _, child := range slices.Backward(node.Children) {
			next = c.compile(child, next)
		}
		return next
	case syntax.NtAlternate:
		return c.alternation(node, next)
	case syntax.NtCapture:
		return c.capture(node, next)
	case syntax.NtRef:
		return backreference(node, next)
	case syntax.NtAtomic, syntax.NtPosLook, syntax.NtNegLook:
		return c.isolated(node, next)
	}
	if holds, ok := anchors[node.T]; ok {
		return func(m *Matcher, at int) bool { return holds(m.text, at) && next(m, at) }
	}
	c.unsupported = node
	return next
}

var anchors = map[syntax.NodeType]func(text string, at int) bool{
	syntax.NtBol:         func(text string, at int) bool { return at == 0 || text[at-1] == '\n' },
	syntax.NtEol:         func(text string, at int) bool { return at == len(text) || text[at] == '\n' },
	syntax.NtBeginning:   func(_ string, at int) bool { return at == 0 },
	syntax.NtEnd:         func(text string, at int) bool { return at == len(text) },
	syntax.NtEndZ:        func(text string, at int) bool { return at == len(text) || text[at:] == "\n" },
	syntax.NtBoundary:    atWordBoundary,
	syntax.NtNonboundary: func(text string, at int) bool { return !atWordBoundary(text, at) },
}

func atWordBoundary(text string, at int) bool {
	return (wordClass.before(text, at) > 0) != (wordClass.at(text, at) > 0)
}

func character(set *class, backward bool, next step) step {
	if backward {
		return func(m *Matcher, at int) bool {
			width := set.before(m.text, at)
			return width > 0 && next(m, at-width)
		}
	}
	return func(m *Matcher, at int) bool {
		if at < len(m.text) && m.text[at] < utf8.RuneSelf {
			return set.ascii[m.text[at]] && next(m, at+1)
		}
		width := set.at(m.text, at)
		return width > 0 && next(m, at+width)
	}
}

func literal(word string, backward bool, next step) step {
	if backward {
		return func(m *Matcher, at int) bool {
			return strings.HasSuffix(m.text[:at], word) && next(m, at-len(word))
		}
	}
	return func(m *Matcher, at int) bool {
		return strings.HasPrefix(m.text[at:], word) && next(m, at+len(word))
	}
}

func (c *compiler) alternation(node *syntax.RegexNode, next step) step {
	branches := make([]step, len(node.Children))
	openings := make([]opening, len(node.Children))
	for i, child := range node.Children {
		branches[i], openings[i] = c.compile(child, next), c.opening(child)
	}
	index := newIndex(branches, openings)
	return func(m *Matcher, at int) bool {
		for _, branch := range index.At(m.text, at) {
			if m.spend(1) || branch(m, at) {
				return true
			}
		}
		return false
	}
}

func (c *compiler) capture(node *syntax.RegexNode, next step) step {
	n := node.M
	if node.N != -1 {
		c.unsupported = node // a balancing group
	}
	if n == 0 {
		return c.compile(node.Children[0], next)
	}
	body := c.compile(node.Children[0], func(m *Matcher, at int) bool {
		g := &m.groups[n]
		before := g.Span
		g.Span = Span{min(g.opened, at), max(g.opened, at)}
		if next(m, at) {
			return true
		}
		g.Span = before
		return false
	})
	return func(m *Matcher, at int) bool {
		g := &m.groups[n]
		before := g.opened
		g.opened = at
		if body(m, at) {
			return true
		}
		g.opened = before
		return false
	}
}

func backreference(node *syntax.RegexNode, next step) step {
	n, fold, backward := node.M, node.Options&syntax.IgnoreCase != 0, backward(node)
	return func(m *Matcher, at int) bool {
		g := m.groups[n]
		if g.Start < 0 {
			return false
		}
		want := m.text[g.Start:g.End]
		to := at + len(want)
		if backward {
			to = at - len(want)
		}
		if to < 0 || to > len(m.text) {
			return false
		}
		got := m.text[min(at, to):max(at, to)]
		return m.spend(len(want)) || (got == want || fold && strings.EqualFold(got, want)) && next(m, to)
	}
}

// isolated compiles atomic groups and lookarounds, which are never backtracked into.
func (c *compiler) isolated(node *syntax.RegexNode, next step) step {
	body := c.compile(node.Children[0], accept)
	var run step
	switch node.T {
	case syntax.NtAtomic:
		run = func(m *Matcher, at int) bool { return body(m, at) && next(m, m.end) }
	case syntax.NtPosLook:
		run = func(m *Matcher, at int) bool { return body(m, at) && next(m, at) }
	default:
		run = func(m *Matcher, at int) bool { return !body(m, at) && next(m, at) }
	}
	if !captures(node) {
		return run
	}
	// The body has returned by the time a later step fails, so it cannot undo its own captures.
	return func(m *Matcher, at int) bool {
		mark := len(m.saved)
		m.saved = append(m.saved, m.groups...)
		ok := run(m, at)
		if !ok {
			copy(m.groups, m.saved[mark:])
		}
		m.saved = m.saved[:mark]
		return ok
	}
}

func captures(node *syntax.RegexNode) bool {
	return node.T == syntax.NtCapture || slices.ContainsFunc(node.Children, captures)
}
