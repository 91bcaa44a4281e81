// Package diag holds what the compiler has to say about a site, as data.
package diag

import (
	"cmp"
	"fmt"
	"slices"
)

// Level tells how much a diagnostic matters.
type Level string

// The levels. A site may give any code any of them.
const (
	Error   Level = "error"
	Warning Level = "warning"
	Ignore  Level = "ignore"
)

// Position is a place in a file of the site. Line and Column count from 1, Column in characters;
// 0 means unknown.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// Diagnostic is one mistake and how to mend it.
type Diagnostic struct {
	Position
	Level   Level  `json:"level"`
	Code    Code   `json:"code"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
	// SourceLine is the text of the line. It is filled in once all diagnostics are known.
	SourceLine string `json:"sourceLine,omitempty"`
}

// List collects diagnostics. It is not safe for concurrent use: give each goroutine its own.
type List []Diagnostic

// Add records a diagnostic at its code's default level. A message is a lower-case phrase without a
// full stop; a hint is one or more sentences that say what to do.
func (l *List) Add(code Code, at Position, message, hint string) {
	*l = append(*l, Diagnostic{Position: at, Code: code, Level: code.DefaultLevel(), Message: message, Hint: hint})
}

// Sorted returns the diagnostics in order of position, without the repeats that a partial gives
// for each page that imports it.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortFunc(sorted, func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column),
			cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message), cmp.Compare(a.Hint, b.Hint),
		)
	})
	return slices.Compact(sorted)
}

// HasErrors reports whether any diagnostic is an error.
func (l List) HasErrors() bool {
	return slices.ContainsFunc(l, func(d Diagnostic) bool { return d.Level == Error })
}

// String gives the position as editors understand it.
func (p Position) String() string {
	return fmt.Sprintf("%s:%d:%d", p.File, max(p.Line, 1), max(p.Column, 1))
}
