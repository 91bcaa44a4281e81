// Package highlight turns source code into HTML whose tokens carry classes.
package highlight

import (
	"errors"
	"html"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// ErrStalled reports that a lexer gave up on a block, which is then shown as plain text.
var ErrStalled = errors.New("the lexer stalled")

// Append appends code to dst as escaped HTML. No span crosses a line end, and
// the text is exactly code. An unknown language gives plain text, and so does
// a lexer that stalls, along with ErrStalled.
func Append(dst []byte, language, code string) ([]byte, error) {
	lexer := lexers.Get(language)
	if language == "" || lexer == nil {
		return append(dst, html.EscapeString(code)...), nil
	}
	next, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, code)
	if err != nil {
		return append(dst, html.EscapeString(code)...), ErrStalled
	}
	for _, token := range next.Tokens() {
		text := code[:min(len(code), len(token.Value))]
		code = code[len(text):]
		class := classOf(token.Type)
		for i, line := range strings.Split(text, "\n") {
			if i > 0 {
				dst = append(dst, '\n')
			}
			if line = html.EscapeString(line); class != "" && line != "" {
				line = `<span class="` + class + `">` + line + "</span>"
			}
			dst = append(dst, line...)
		}
	}
	return append(dst, html.EscapeString(code)...), nil
}

func classOf(t chroma.TokenType) string {
	switch {
	case t.InCategory(chroma.Keyword):
		return "tk"
	case t.InCategory(chroma.Comment):
		return "tc"
	case t.InSubCategory(chroma.String):
		return "ts"
	case t.InSubCategory(chroma.Number):
		return "tn"
	case t == chroma.NameTag:
		return "tg"
	case t == chroma.GenericInserted:
		return "ti"
	case t == chroma.GenericDeleted:
		return "td"
	}
	return ""
}
