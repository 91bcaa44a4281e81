package jsx

import (
	"errors"
	"io"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// Uses is what a piece of JavaScript needs from outside itself.
type Uses struct {
	// Free holds the names that it does not declare, and Tags those written as tags.
	Free, Tags []string
	// Required and Imported hold the literal arguments of require() and import().
	Required, Imported []string
	// HasFunction is set when some of it may run later, and so only in a browser.
	HasFunction bool
}

// outline is JavaScript with each JSX element replaced by a list of the values that it uses, which
// a parser that knows no JSX can read.
type outline struct {
	plain []byte
	Uses
}

// lex reads JavaScript from start into code. It stops after the first unmatched closing brace or,
// given statements, where they say that the JavaScript ends.
func (s *Scanner) lex(start int, code *outline, statements *splitter) (end int, ok bool) {
	if s.depth++; s.depth > maxDepth || start >= s.limit {
		s.depth--
		return start, false
	}
	input := parse.NewInputBytes(s.text[start:s.limit])
	defer func() {
		input.Restore()
		s.depth--
	}()
	lexer := js.NewLexer(input)
	var recent history
	for open := 0; ; {
		pos := start + input.Offset()
		kind, text := lexer.Next()
		if (kind == js.DivToken || kind == js.DivEqToken) && !recent.endsOperand() {
			kind, text = lexer.RegExp()
		}
		s.reach(start + input.Offset())
		switch kind {
		case js.ErrorToken:
			// The lexer reads the rest of the line to describe an error.
			s.find(start+input.Offset(), "\n")
			return pos, statements != nil && open == 0 && pos == s.limit && errors.Is(lexer.Err(), io.EOF)
		case js.LineTerminatorToken:
			if statements != nil && open == 0 && statements.endsAt(pos, &recent) {
				return pos, true
			}
			fallthrough
		case js.WhitespaceToken:
			code.plain = append(code.plain, text...)
			continue
		case js.CommentToken, js.CommentLineTerminatorToken:
			code.plain, s.comments = append(code.plain, text...), append(s.comments, Span{pos, pos + len(text)})
			continue
		case js.OpenBraceToken, js.OpenParenToken, js.OpenBracketToken, js.TemplateStartToken:
			open++
		case js.CloseBraceToken, js.CloseParenToken, js.CloseBracketToken, js.TemplateEndToken:
			if open--; open < 0 {
				return pos + 1, kind == js.CloseBraceToken && statements == nil
			}
		case js.LtToken:
			if recent.endsOperand() {
				break
			}
			if end, ok = s.element(pos, code); !ok {
				return end, false
			}
			input.Move(end - pos - 1)
			input.Skip()
			recent.add(js.CloseParenToken, nil)
			continue
		case js.ArrowToken, js.FunctionToken:
			code.HasFunction = true
		case js.StringToken:
			code.noteModule(&recent, text)
		case js.ImportToken, js.ExportToken:
			if next := s.at(pos + len(text)); statements != nil && open == 0 && next != '(' && next != '.' && recent.kind != js.DotToken {
				statements.split(pos, code)
			}
		}
		// Two names in a row are prose, which is best refused before more of it is read.
		if kind == js.IdentifierToken && recent.kind == js.IdentifierToken && pos-recent.end == 1 && s.at(pos-1) == ' ' {
			return pos, false
		}
		code.plain = append(code.plain, text...)
		recent.add(kind, text)
		recent.end = pos + len(text)
	}
}

// history holds the latest two tokens other than space and comments.
type history struct {
	kind, earlierKind js.TokenType
	text, earlierText []byte
	end               int
}

func (h *history) add(kind js.TokenType, text []byte) {
	h.earlierKind, h.earlierText, h.kind, h.text = h.kind, h.text, kind, text
}

// endsOperand reports whether a "/" or "<" here is an operator, not a regular expression or a tag.
func (h *history) endsOperand() bool {
	switch h.kind {
	case js.StringToken, js.RegExpToken, js.TemplateToken, js.TemplateEndToken, js.PrivateIdentifierToken,
		js.CloseParenToken, js.CloseBracketToken, js.CloseBraceToken, js.IncrToken, js.DecrToken,
		js.ThisToken, js.TrueToken, js.FalseToken, js.NullToken:
		return true
	}
	return js.IsNumeric(h.kind) || js.IsIdentifier(h.kind) || js.IsIdentifierName(h.kind) && h.earlierKind == js.DotToken
}

func (o *outline) noteModule(recent *history, literal []byte) {
	if recent.kind != js.OpenParenToken {
		return
	}
	switch string(recent.earlierText) {
	case "require":
		o.Required = append(o.Required, unquote(literal))
	case "import":
		o.Imported = append(o.Imported, unquote(literal))
	}
}

// parse parses source, which is o.plain with some wrapping, and fills in o.Free.
func (o *outline) parse(source string) (*js.AST, error) {
	tree, err := js.Parse(parse.NewInputString(source), js.Options{})
	if err != nil {
		return nil, err
	}
	for _, variable := range tree.Undeclared {
		o.Free = append(o.Free, string(variable.Data))
	}
	return tree, nil
}
