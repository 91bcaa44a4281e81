package highlight

import (
	"fmt"
	"reflect"
	"sync"

	"github.com/alecthomas/chroma/v2"

	"github.com/octavo-docs/octavo/go/internal/compile/highlight/pattern"
)

// A lexer is a Chroma definition in the form that the scanner runs. Its rules
// are read, and each state compiled, on first use, so a build pays only for
// what its code blocks reach.
type lexer struct {
	config  *chroma.Config
	catalog *catalog
	// states holds the definition's own states. An error leaves it empty.
	states func() map[string]*state
}

type state struct {
	// rules returns the state's rules, with those of included states spliced in.
	rules func() ([]*rule, error)
	index func() (*pattern.Index[*rule], error)
}

type rule struct {
	pattern *pattern.Pattern
	emitter emitter
	moves   []move
}

// An emitter says what becomes of a match: a token of one kind, the input of
// an inner lexer, or something for each of its groups.
type emitter struct {
	kind   chroma.TokenType
	inner  *state
	groups []emitter
	// If codeGroup is set, that group is code in the language that languageGroup names.
	codeGroup, languageGroup int
	catalog                  *catalog
}

// A move pops states or pushes one. The zero move pushes the current state again.
type move struct {
	pop  int
	push *state
}

func newLexer(config *chroma.Config, define func() (chroma.Rules, error), c *catalog) *lexer {
	l := &lexer{config: config, catalog: c}
	l.states = sync.OnceValue(func() map[string]*state {
		states := map[string]*state{}
		if definition, err := define(); err == nil {
			for name, rules := range definition {
				states[name] = newState(func() ([]*rule, error) { return l.compile(rules) })
			}
		}
		return states
	})
	return l
}

func newState(compile func() ([]*rule, error)) *state {
	s := &state{rules: sync.OnceValues(compile)}
	s.index = sync.OnceValues(func() (*pattern.Index[*rule], error) {
		rules, err := s.rules()
		return pattern.NewIndex(rules, func(r *rule) *pattern.Pattern { return r.pattern }), err
	})
	return s
}

// state finds a state by name. A missing one stalls the scanner when it is entered.
func (l *lexer) state(name string) *state {
	if s, ok := l.states()[name]; ok {
		return s
	}
	return newState(func() ([]*rule, error) { return nil, fmt.Errorf("%s has no state %q", l.config.Name, name) })
}

func (l *lexer) compile(definitions []chroma.Rule) ([]*rule, error) {
	options := pattern.Options{IgnoreCase: l.config.CaseInsensitive, Multiline: !l.config.NotMultiline, DotAll: l.config.DotAll}
	var rules []*rule
	for _, d := range definitions {
		if mutatorKind(d.Mutator) == "include" {
			included, err := l.state(field[string](d.Mutator, "State")).rules()
			if err != nil {
				return nil, err
			}
			rules = append(rules, included...)
			continue
		}
		p, err := pattern.Compile(d.Pattern, options)
		if err != nil {
			return nil, err
		}
		rules = append(rules, &rule{pattern: p, emitter: l.emitter(d.Type), moves: l.moves(d.Mutator)})
	}
	return rules, nil
}

// emitter translates one of Chroma's emitters. One that is a Go function cannot
// be held to a budget, so its text is left plain.
func (l *lexer) emitter(source chroma.Emitter) emitter {
	known, ok := source.(chroma.SerialisableEmitter)
	if !ok {
		return emitter{kind: chroma.Ignore}
	}
	e := emitter{kind: chroma.Ignore}
	switch known.EmitterKind() {
	case "token":
		e.kind = source.(chroma.TokenType)
	case "usingself":
		e.inner = l.state(field[string](source, "State"))
	case "using":
		if inner := l.catalog.find(field[string](source, "Lexer")); inner != nil {
			e.inner = inner.state("root")
		}
	case "usingbygroup":
		e.codeGroup, e.languageGroup = field[int](source, "CodeGroup"), field[int](source, "SublexerNameGroup")
		e.catalog = l.catalog
		fallthrough
	case "bygroups":
		for _, part := range field[chroma.Emitters](source, "Emitters") {
			e.groups = append(e.groups, l.emitter(part))
		}
	}
	return e
}

func (l *lexer) moves(source chroma.Mutator) (moves []move) {
	switch mutatorKind(source) {
	case "mutators":
		for _, part := range field[[]chroma.Mutator](source, "Mutators") {
			moves = append(moves, l.moves(part)...)
		}
	case "pop":
		if depth := field[int](source, "Depth"); depth > 0 {
			moves = append(moves, move{pop: depth})
		}
	case "push":
		names := field[[]string](source, "States")
		if len(names) == 0 {
			return []move{{}}
		}
		for _, name := range names {
			if name == "#pop" {
				moves = append(moves, move{pop: 1})
			} else {
				moves = append(moves, move{push: l.state(name)})
			}
		}
	case "combined":
		var includes []chroma.Rule
		for _, name := range field[[]string](source, "States") {
			includes = append(includes, chroma.Include(name))
		}
		return []move{{push: newState(func() ([]*rule, error) { return l.compile(includes) })}}
	}
	return moves
}

func mutatorKind(m chroma.Mutator) string {
	if known, ok := m.(chroma.SerialisableMutator); ok {
		return known.MutatorKind()
	}
	return ""
}

// field reads a field of one of Chroma's emitters or mutators. Their types are
// private, but their fields are exported and fixed by its XML format.
func field[T any](value any, name string) T {
	return reflect.ValueOf(value).Elem().FieldByName(name).Interface().(T)
}
