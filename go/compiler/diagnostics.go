package compiler

import (
	"slices"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Level tells how much a diagnostic matters.
type Level string

// The levels.
const (
	Error   Level = "error"
	Warning Level = "warning"
)

// Diagnostic is a mistake in a site, and how to mend it.
type Diagnostic struct {
	// File is slash-separated and relative to the site folder.
	File string `json:"file"`
	// Line and Column count from 1, Column in characters. They are 0 for a file as a whole.
	Line   int   `json:"line"`
	Column int   `json:"column"`
	Level  Level `json:"level"`
	// Code names the kind of mistake, such as "broken-link". Codes never change.
	Code    string `json:"code"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
	// SourceLine is the text of the line.
	SourceLine string `json:"sourceLine,omitempty"`
}

// String gives the diagnostic on one line, as "file:line:column: level: message [code]".
func (d Diagnostic) String() string {
	at := diag.Position{File: d.File, Line: d.Line, Column: d.Column}
	return diag.Diagnostic{Position: at, Level: diag.Level(d.Level), Code: diag.Code(d.Code), Message: d.Message}.String()
}

// Diagnostics is a list of diagnostics, in order of position.
type Diagnostics []Diagnostic

// HasErrors reports whether any of them is an error.
func (list Diagnostics) HasErrors() bool {
	return slices.ContainsFunc(list, func(d Diagnostic) bool { return d.Level == Error })
}

func newDiagnostics(list diag.List) (public Diagnostics) {
	for _, d := range list {
		public = append(public, Diagnostic{
			File: d.File, Line: d.Line, Column: d.Column, Level: Level(d.Level), Code: string(d.Code),
			Message: d.Message, Hint: d.Hint, SourceLine: d.SourceLine,
		})
	}
	return public
}
