package jsx

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/tdewolff/parse/v2/js"
)

// Text returns a string or a number as JavaScript would print it.
func Text(value any) (text string, ok bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64), true
	}
	return "", false
}

func literal(tree js.LiteralExpr) any {
	switch tree.TokenType {
	case js.StringToken:
		return unquote(tree.Data)
	case js.TrueToken, js.FalseToken:
		return tree.TokenType == js.TrueToken
	case js.NullToken:
		return nil
	case js.IntegerToken, js.DecimalToken:
		if number, err := strconv.ParseFloat(string(tree.Data), 64); err == nil {
			return number
		}
	}
	return Unknown{}
}

func unquote(quoted []byte) string {
	if len(quoted) < 2 {
		return ""
	}
	return unescape(quoted[1 : len(quoted)-1])
}

var (
	escape       = regexp.MustCompile(`(?s)(?:\\u[[:xdigit:]]{4})+|\\(?:u\{[[:xdigit:]]{1,6}\}|x[[:xdigit:]]{2}|.)`)
	namedEscapes = map[byte]string{'n': "\n", 't': "\t", 'r': "\r", 'b': "\b", 'f': "\f", 'v': "\v", '0': "\x00", '\n': ""}
)

func unescape(text []byte) string {
	if !bytes.ContainsRune(text, '\\') {
		return string(text)
	}
	return escape.ReplaceAllStringFunc(string(text), func(sequence string) string {
		if named, ok := namedEscapes[sequence[1]]; ok {
			return named
		}
		if len(sequence) == 2 || sequence[1] != 'u' && sequence[1] != 'x' {
			return sequence[1:]
		}
		var units []uint16
		for digits := range strings.SplitSeq(sequence[2:], `\u`) {
			code, _ := strconv.ParseInt(strings.Trim(digits, "{}"), 16, 32)
			if code > 0xFFFF {
				return string(rune(code))
			}
			units = append(units, uint16(code))
		}
		return string(utf16.Decode(units))
	})
}
