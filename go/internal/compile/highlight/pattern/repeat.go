package pattern

import (
	"math"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2/syntax"
)

// maxIterations bounds the call stack, which holds a few frames for each iteration of a group.
const maxIterations = 250_000

// run compiles the repetition of a single character, which needs no stack.
func (c *compiler) run(node *syntax.RegexNode, next step) step {
	set, least, most := c.class(node), node.M, node.N
	lazy := node.T == syntax.NtOnelazy || node.T == syntax.NtNotonelazy || node.T == syntax.NtSetlazy
	atomic := node.T == syntax.NtOneloopatomic || node.T == syntax.NtNotoneloopatomic || node.T == syntax.NtSetloopatomic
	switch {
	case backward(node):
		body := func(again step) step { return character(set, true, again) }
		if !atomic {
			return c.loop(body, least, most, lazy, next)
		}
		all := c.loop(body, least, most, false, accept)
		return func(m *Matcher, at int) bool { return all(m, at) && next(m, m.end) }
	case lazy:
		return lazyRun(set, least, most, next)
	default:
		return greedyRun(set, least, most, atomic, next)
	}
}

func greedyRun(set *class, least, most int, atomic bool, next step) step {
	return func(m *Matcher, at int) bool {
		text, count := m.text, 0
		for ; count < most && at < len(text); count++ {
			if b := text[at]; set.ascii[b] {
				at++
			} else if b < utf8.RuneSelf {
				break
			} else if width := set.at(text, at); width > 0 {
				at += width
			} else {
				break
			}
		}
		if m.spend(count) {
			return true
		}
		if atomic {
			return count >= least && next(m, at)
		}
		for ; count >= least; count-- {
			if m.spend(1) || next(m, at) {
				return true
			}
			_, width := utf8.DecodeLastRuneInString(text[:at])
			at -= width
		}
		return false
	}
}

func lazyRun(set *class, least, most int, next step) step {
	return func(m *Matcher, at int) bool {
		for count := 0; ; count++ {
			if m.spend(1) || count >= least && next(m, at) {
				return true
			}
			width := set.at(m.text, at)
			if width == 0 || count == most {
				return false
			}
			at += width
		}
	}
}

// An iteration is the progress of one repeated group.
type iteration struct{ count, start int }

// loop compiles the repetition of a group. body compiles the group, given what follows each iteration.
func (c *compiler) loop(body func(again step) step, least, most int, lazy bool, next step) step {
	id := c.loops
	c.loops++
	var once step
	again := func(m *Matcher, at int) bool {
		if m.depth > maxIterations {
			m.Budget = math.MinInt / 2
		}
		if m.spend(1) {
			return true
		}
		last := m.loops[id]
		enough := last.count >= least
		if lazy && enough && next(m, at) {
			return true
		}
		// An iteration that matched nothing ends the loop.
		if last.count < most && (!enough || at != last.start) {
			m.loops[id] = iteration{last.count + 1, at}
			m.depth++
			ok := once(m, at)
			m.depth--
			if ok {
				return true
			}
			m.loops[id] = last
		}
		return !lazy && enough && next(m, at)
	}
	once = body(again)
	return func(m *Matcher, at int) bool {
		outer := m.loops[id]
		m.loops[id] = iteration{0, -1}
		if again(m, at) {
			return true
		}
		m.loops[id] = outer
		return false
	}
}
