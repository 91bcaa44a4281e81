package syntax

import (
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark-emoji/definition"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// EmojiCodes parses GitHub's emoji codes.
var EmojiCodes goldmark.Extender = emoji{}

type emoji struct{}

func (p emoji) Extend(m goldmark.Markdown) { addInlineParser(m, p, priorityOrdinary) }

func (emoji) Trigger() []byte { return []byte(":") }

func (emoji) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	node := emojiAt(line)
	if node == nil {
		return nil
	}
	before, after := block.PrecendingCharacter(), line[len(node.Code)+2:]
	_, followsEmoji := parent.LastChild().(*Emoji)
	// The colons belong to a number, as in 12:100:3, or to a name, as in read:package:all.
	if isDigit(before) && isDigit(rune(line[1])) ||
		continuesName(before) && !followsEmoji && len(after) > 0 && continuesName(rune(after[0])) && emojiAt(after) == nil {
		return nil
	}
	block.Advance(len(line) - len(after))
	return node
}

func continuesName(r rune) bool { return r == ':' || r < utf8.RuneSelf && util.IsAlphaNumeric(byte(r)) }

// emojiAt returns the emoji whose code a line starts with, or nil.
func emojiAt(line []byte) *Emoji {
	end := 1
	for end < len(line) && (util.IsAlphaNumeric(line[end]) || line[end] == '_' || line[end] == '-' || line[end] == '+') {
		end++
	}
	if line[0] != ':' || end == 1 || end == len(line) || line[end] != ':' {
		return nil
	}
	code := string(line[1:end])
	found, ok := definition.Github().Get(code)
	if !ok || !found.IsUnicode() {
		return nil
	}
	return &Emoji{Code: code, Glyph: string(found.Unicode)}
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// Emoji is a code such as :wave:.
type Emoji struct {
	ast.BaseInline
	Code, Glyph string
}

// KindEmoji is its kind.
var KindEmoji = ast.NewNodeKind("Emoji")

// Kind implements ast.Node.
func (*Emoji) Kind() ast.NodeKind { return KindEmoji }

// Dump implements ast.Node.
func (n *Emoji) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
