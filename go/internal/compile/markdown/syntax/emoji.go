package syntax

import (
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark-emoji/definition"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// emoji parses GitHub's emoji codes.
type emoji struct{}

func (p emoji) Extend(m goldmark.Markdown) { addInlineParser(m, p, priorityOrdinary) }

func (emoji) Trigger() []byte { return []byte(":") }

func (emoji) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	end := 1
	for end < len(line) && (util.IsAlphaNumeric(line[end]) || line[end] == '_' || line[end] == '-' || line[end] == '+') {
		end++
	}
	// Between digits, as in 12:100:3, the colons belong to a number.
	if end == 1 || end == len(line) || line[end] != ':' || isDigit(block.PrecendingCharacter()) && isDigit(rune(line[1])) {
		return nil
	}
	code := string(line[1:end])
	found, ok := definition.Github().Get(code)
	if !ok || !found.IsUnicode() {
		return nil
	}
	block.Advance(end + 1)
	return &Emoji{Code: code, Glyph: string(found.Unicode)}
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
