package syntax

import (
	"sort"

	"github.com/octavo-docs/octavo/go/internal/compile/unified"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// OriginOf returns the last origin at or before an offset, or nil.
func (f *File) OriginOf(offset int) *unified.Origin {
	if i := sort.Search(len(f.Origins), func(i int) bool { return f.Origins[i].Offset > offset }); i > 0 {
		return &f.Origins[i-1]
	}
	return nil
}

// At returns the position of an offset, in the text that the author wrote.
func (f *File) At(offset int) diag.Position {
	origin := f.OriginOf(offset)
	if origin == nil {
		return f.position(offset)
	}
	at := diag.Position{File: f.Name, Line: origin.Line, Column: origin.Column}
	if origin.Verbatim {
		start, here := f.position(origin.Offset), f.position(offset)
		if at.Line += here.Line - start.Line; here.Line == start.Line {
			at.Column += here.Column - start.Column
		} else {
			at.Column = here.Column
		}
	}
	return at
}
