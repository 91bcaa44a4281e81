package syntax

import (
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// MarkedWords parses ==marked words==.
var MarkedWords goldmark.Extender = markedWords{}

type markedWords struct{}

func (p markedWords) Extend(m goldmark.Markdown) { addInlineParser(m, p, priorityOrdinary) }

func (markedWords) Trigger() []byte { return []byte("=") }

func (p markedWords) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, here := block.PeekLine()
	if len(line) < 2 || line[1] != '=' {
		return nil
	}
	before := block.PrecendingCharacter()
	if before == '=' || runOf(line, '=') != 2 {
		return nil
	}
	// Comparisons and arrows stay text: a==b, f()==1, ==>, <==.
	after, _ := utf8.DecodeRune(line[2:])
	node := parser.ScanDelimiter(line, before, 2, p)
	node.CanOpen = node.CanOpen && !isInWord(before) && before != ')' && before != ']' && after != '>'
	node.CanClose = node.CanClose && !isInWord(after) && before != '<' && after != '>'
	if !node.CanOpen && !node.CanClose {
		return nil
	}
	node.Segment = here.WithStop(here.Start + 2)
	block.Advance(2)
	pc.PushDelimiter(node)
	return node
}

// isInWord is false for the scripts that put no spaces between words.
func isInWord(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsDigit(r)) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

func (markedWords) IsDelimiter(c byte) bool { return c == '=' }

func (markedWords) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (markedWords) OnMatch(int) ast.Node { return &Marked{} }

// Marked is words between == and ==.
type Marked struct{ ast.BaseInline }

// KindMarked is its kind.
var KindMarked = ast.NewNodeKind("Marked")

// Kind implements ast.Node.
func (*Marked) Kind() ast.NodeKind { return KindMarked }

// Dump implements ast.Node.
func (n *Marked) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
