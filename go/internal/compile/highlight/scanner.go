package highlight

import (
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/chroma/v2"

	"github.com/octavo-docs/octavo/go/internal/compile/highlight/pattern"
)

// The limits past which a lexer has stalled. They keep time and memory linear in a block's size.
const (
	baseWork    = 1 << 20
	workPerByte = 100     // real code takes 1 to 15
	maxStates   = 100_000 // depth of the state stack
	maxNesting  = 64      // lexers within lexers
)

// A token is a range of byte offsets in the block.
type token struct {
	kind       chroma.TokenType
	start, end int
}

// A scanner runs lexers. It keeps its buffers from one block to the next.
type scanner struct {
	matcher pattern.Matcher
	tokens  []token
	states  []*state
	groups  []pattern.Span
	nesting int
}

// tokenise returns tokens that are valid until its next call, or false if the lexer stalled.
func (s *scanner) tokenise(l *lexer, code string) ([]token, bool) {
	s.tokens = s.tokens[:0]
	s.matcher.Budget = baseWork + workPerByte*len(code)
	end := len(code)
	if l.config.EnsureNL && !strings.HasSuffix(code, "\n") {
		code += "\n"
	}
	s.scan(l.state("root"), code, end, 0)
	return s.tokens, !s.stalled()
}

func (s *scanner) stalled() bool { return s.matcher.Budget < 0 }

func (s *scanner) stall() { s.matcher.Budget = -1 }

// scan tokenises text[:end], which begins at offset in the block.
func (s *scanner) scan(initial *state, text string, end, offset int) {
	if s.nesting == maxNesting {
		s.stall()
		return
	}
	s.nesting++
	floor := len(s.states)
	s.states = append(s.states, initial)
	at := 0
	for at < end && len(s.states) > floor && !s.stalled() {
		current := s.states[len(s.states)-1]
		r, to := s.match(current, text, at)
		switch {
		case s.stalled():
		case r != nil:
			s.move(r, current, floor)
			s.emit(r, text, pattern.Span{Start: at, End: to}, offset)
			at = to
		case text[at] == '\n' && current != initial:
			// Like Chroma, recover from an unclosed construct at the end of its line.
			s.states = append(s.states[:floor], initial)
		default:
			_, width := utf8.DecodeRuneInString(text[at:])
			s.add(chroma.Error, offset+at, offset+at+width)
			at += width
		}
	}
	if len(s.states) == floor {
		s.add(chroma.Error, offset+at, offset+len(text))
	}
	s.states = s.states[:floor]
	s.nesting--
}

// match finds the first rule of a state that matches, and the end of its match.
func (s *scanner) match(current *state, text string, at int) (*rule, int) {
	index, err := current.index()
	if err != nil || len(s.states) > maxStates {
		s.stall()
		return nil, 0
	}
	for _, r := range index.At(text, at) {
		if to, ok := s.matcher.Match(r.pattern, text, at); ok {
			return r, to
		}
	}
	return nil, 0
}

func (s *scanner) move(r *rule, current *state, floor int) {
	for _, m := range r.moves {
		switch {
		case m.pop > 0:
			s.states = s.states[:max(floor, len(s.states)-m.pop)]
		case m.push != nil:
			s.states = append(s.states, m.push)
		default:
			s.states = append(s.states, current)
		}
	}
}

func (s *scanner) emit(r *rule, text string, match pattern.Span, offset int) {
	e := &r.emitter
	if e.groups == nil {
		s.emitSpan(e, text, match, offset)
		return
	}
	// An inner lexer reuses the matcher, so the groups are copied out first.
	mark := len(s.groups)
	s.groups = s.matcher.AppendGroups(s.groups, r.pattern)
	groups := s.groups[mark:]
	for i, group := range groups[:min(len(groups), len(e.groups))] {
		if group.Start == group.End {
			continue
		}
		part := &e.groups[i]
		if i+1 == e.codeGroup {
			if name := groups[e.languageGroup-1]; name.Start >= 0 {
				if inner := e.catalog.find(text[name.Start:name.End]); inner != nil {
					part = &emitter{inner: inner.state("root")}
				}
			}
		}
		s.emitSpan(part, text, group, offset)
	}
	s.groups = s.groups[:mark]
}

func (s *scanner) emitSpan(e *emitter, text string, span pattern.Span, offset int) {
	if e.inner != nil {
		s.scan(e.inner, text[span.Start:span.End], span.End-span.Start, offset+span.Start)
	} else if e.kind != chroma.Ignore {
		s.add(e.kind, offset+span.Start, offset+span.End)
	}
}

func (s *scanner) add(kind chroma.TokenType, start, end int) {
	if start < end {
		s.tokens = append(s.tokens, token{kind, start, end})
	}
}
