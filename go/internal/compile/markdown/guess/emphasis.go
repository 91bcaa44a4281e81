package guess

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// TightEmphasis lets asterisks and tildes stand between punctuation and a letter. CommonMark wants a
// space there, which leaves those of **Note:**read, and of much Chinese and Japanese, as text.
type TightEmphasis struct{}

type tightDelimiters struct{ parser.InlineParser }

// Extend implements goldmark.Extender.
func (TightEmphasis) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithInlineParsers(
		util.Prioritized(tightDelimiters{parser.NewEmphasisParser()}, priorityBeforeEmphasis),
		util.Prioritized(tightDelimiters{extension.NewStrikethroughParser()}, priorityBeforeEmphasis),
	))
}

func (p tightDelimiters) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, _ := block.PeekLine()
	node := p.InlineParser.Parse(parent, block, pc)
	run, ok := node.(*parser.Delimiter)
	if !ok || run.Length == len(line) || run.Char == '_' || run.Char == '~' && run.Length == 1 {
		return node
	}
	after := util.ToRune(line, run.Length)
	if isUnspaced(before) && !unicode.IsSpace(after) {
		run.CanOpen = true
	}
	if isUnspaced(after) && !unicode.IsSpace(before) || strings.ContainsRune("：。！？）", before) ||
		run.Char == '*' && run.Length == len("**") && strings.ContainsRune(":.!?", before) {
		run.CanClose = true
	}
	return run
}

func isUnspaced(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}
