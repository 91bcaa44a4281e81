package syntax

import (
	"bufio"
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	goldmarkhtml "github.com/yuin/goldmark/renderer/html"
)

// Decode resolves Markdown's backslash escapes and character references.
func Decode(text []byte) string {
	if bytes.IndexByte(text, '\\') < 0 && bytes.IndexByte(text, '&') < 0 {
		return string(text)
	}
	// Goldmark's writer is the only part of it that resolves both in a single pass.
	var escaped strings.Builder
	writer := bufio.NewWriterSize(&escaped, len(text))
	goldmarkhtml.DefaultWriter.Write(writer, text)
	_ = writer.Flush()
	return html.UnescapeString(escaped.String())
}

// NewVerbatim returns text in which nothing is markup.
func NewVerbatim(text string) *ast.String {
	node := ast.NewString([]byte(text))
	node.SetRaw(true)
	return node
}

// PlainText returns the inlines of a node without markup, with value giving that of expressions.
func PlainText(parent ast.Node, source []byte, value func(*Expression) string) string {
	var text strings.Builder
	_ = ast.Walk(parent, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if expression, ok := node.(*Expression); ok && entering {
			text.WriteString(value(expression))
		} else if entering {
			text.WriteString(leafText(node, source))
		}
		return ast.WalkContinue, nil
	})
	return text.String()
}

func leafText(node ast.Node, source []byte) string {
	switch node := node.(type) {
	case *ast.Text:
		if node.IsRaw() {
			return strings.ReplaceAll(string(node.Value(source)), "\n", " ")
		}
		if node.SoftLineBreak() || node.HardLineBreak() {
			return Decode(node.Value(source)) + "\n"
		}
		return Decode(node.Value(source))
	case *ast.String:
		if node.IsRaw() {
			return string(node.Value)
		}
		return Decode(node.Value)
	case *ast.AutoLink:
		return string(node.Label(source))
	case *Formula:
		return strings.Join(strings.Fields(node.Value(source)), " ")
	case *Emoji:
		return node.Glyph
	}
	return ""
}
