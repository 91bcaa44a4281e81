package markdown

import "github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"

var markedWords = feature{
	parser:    always(syntax.MarkedWords),
	renderers: renderers{syntax.KindMarked: between("<mark>", "</mark>")},
}
