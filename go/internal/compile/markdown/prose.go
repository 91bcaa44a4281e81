package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

func (p *page) plainText(node ast.Node) string {
	return syntax.PlainText(node, p.scope.file.Source, func(expression *syntax.Expression) string {
		if len(expression.Required) > 0 {
			return ""
		}
		text, _ := jsx.Text(p.evaluate(p.scope, expression.Expr))
		return text
	})
}

// excerpt returns the first line of prose.
func (p *page) excerpt() (line string) {
	syntax.WalkBlocks(p.scope.file.Root, func(block ast.Node) bool {
		switch block := block.(type) {
		case *ast.Heading:
			if block.Level == 1 {
				return true
			}
		case *syntax.Flow:
			if tag, ok := block.FirstChild().(*syntax.Tag); ok && notProse[tag.Name] {
				return true
			}
		case *ast.Paragraph, *ast.TextBlock, *extast.TableCell:
		default:
			return true
		}
		line, _, _ = strings.Cut(strings.TrimSpace(p.plainText(block)), "\n")
		line = strings.TrimSpace(line)
		return line == ""
	})
	return line
}

var notProse = setOf(strings.Fields("CodeBlock Head h1 head pre style title"))

func collapseSpace(text string) string { return strings.Join(strings.Fields(text), " ") }

// countWords counts as Intl.Segmenter does. That finds the words of scripts without spaces in a
// dictionary; here their average length stands in.
func countWords(text []byte) int {
	const unspacedWordLength, thaiWordLength = 1.7, 4
	var words float64
	var previous rune
	for i, inWord := 0, false; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		i += size
		switch {
		case r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana):
			words, inWord = words+1/unspacedWordLength, false
		case r >= utf8.RuneSelf && unicode.In(r, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar):
			words, inWord = words+1.0/thaiWordLength, false
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			if !inWord {
				words++
			}
			inWord = true
		case r != '_' && !unicode.IsMark(r):
			next, _ := utf8.DecodeRune(text[i:])
			inWord = inWord && joins(previous, r, next)
		}
		previous = r
	}
	return int(words + 0.5)
}

// joins reports whether punctuation lies within a word, as in "isn't", "example.org" and "1,000".
func joins(before, punctuation, after rune) bool {
	if unicode.IsDigit(before) && unicode.IsDigit(after) {
		return strings.ContainsRune(".,;'’", punctuation)
	}
	return unicode.IsLetter(before) && unicode.IsLetter(after) && strings.ContainsRune(".:'’", punctuation)
}
