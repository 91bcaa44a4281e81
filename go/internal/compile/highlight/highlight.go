// Package highlight turns source code into HTML whose tokens carry classes.
//
// Languages are defined by Chroma's lexers, and by those of package grammar
// where documentation needs better. Their rules run in this package's own
// loop, which gives the tokens that Chroma would, many times faster.
package highlight

import (
	"errors"
	"sync"
)

// ErrStalled reports that a lexer gave up on a block, which is then shown as plain text.
var ErrStalled = errors.New("the lexer stalled")

var scanners = sync.Pool{New: func() any { return new(scanner) }}

// Append appends code to dst as escaped HTML. No span crosses a line end, and
// the text is exactly code. An unknown language gives plain text, and so does
// a lexer that stalls, along with ErrStalled. Stalling is a matter of work done,
// not of time, so the result depends only on the arguments.
func Append(dst []byte, language, code string) ([]byte, error) {
	lexer := languages().find(language)
	if lexer == nil {
		return appendEscaped(dst, code), nil
	}
	s := scanners.Get().(*scanner)
	defer scanners.Put(s)
	// Many rules, those for comments above all, match only up to a line end.
	tokens, ok := s.tokenise(lexer, code+"\n")
	if !ok {
		return appendEscaped(dst, code), ErrStalled
	}
	return appendTokens(dst, code, tokens), nil
}
