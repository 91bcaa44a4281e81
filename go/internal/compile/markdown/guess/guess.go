// Package guess holds every rule that guesses at what an author meant. A page in the MDX format does
// not say whether it was written for Docusaurus 2, Docusaurus 3 or GitHub, and they disagree.
//
// Each rule has a file, and a row under the same name in the manual's "Guesses":
//
//   - IndentedProse: four spaces may make code, or nothing.
//   - TagInProse: <command> may be a tag, or text.
//   - BracesInProse: {depth} may be JavaScript, or text.
//   - RaggedTables: a row with too many cells loses none.
//   - TightEmphasis: emphasis needs no space beside punctuation.
//   - Formulas: what looks like TeX stays as typed.
//
// None applies in the format md.
package guess

import "github.com/yuin/goldmark"

// Extensions are the rules that parse by themselves. The MDX parsers call the others.
var Extensions = []goldmark.Extender{RaggedTables{}, TightEmphasis{}, Formulas{}}

// Goldmark's table transformer has priority 200, and its emphasis parser 500. Lower goes first.
const (
	priorityBeforeTables   = 190
	priorityBeforeEmphasis = 350
	priorityLast           = 2000
)
