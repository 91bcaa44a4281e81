package highlight

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// appendTokens writes all of code, whatever the tokens say: some of Chroma's
// rules skip text or emit it twice. Neighbours of one class share a span.
func appendTokens(dst []byte, code string, tokens []token) []byte {
	var (
		class      string
		start, end int
	)
	extend := func(next string, to int) {
		if to <= end {
			return
		}
		if next != class {
			dst = appendSpans(dst, class, code[start:end])
			class, start = next, end
		}
		end = to
	}
	for _, t := range tokens {
		extend("", min(t.start, len(code)))
		to := min(t.end, len(code))
		extend(classOf(t.kind, code[to:]), to)
	}
	extend("", len(code))
	return appendSpans(dst, class, code[start:end])
}

// appendSpans writes one span for each line of text that is not blank.
func appendSpans(dst []byte, class, text string) []byte {
	if class == "" {
		return appendEscaped(dst, text)
	}
	for line := range strings.Lines(text) {
		content := strings.TrimRight(line, "\r\n")
		if strings.TrimLeft(content, " \t") == "" {
			dst = append(dst, line...)
			continue
		}
		dst = append(dst, `<span class="`...)
		dst = append(dst, class...)
		dst = append(dst, `">`...)
		dst = appendEscaped(dst, content)
		dst = append(dst, "</span>"...)
		dst = append(dst, line[len(content):]...)
	}
	return dst
}

func appendEscaped(dst []byte, text string) []byte {
	from := 0
	for i := range len(text) {
		var entity string
		switch text[i] {
		case '&':
			entity = "&amp;"
		case '<':
			entity = "&lt;"
		case '>':
			entity = "&gt;"
		default:
			continue
		}
		dst = append(append(dst, text[from:i]...), entity...)
		from = i + 1
	}
	return append(dst, text[from:]...)
}

// classOf folds Chroma's hundred token types into the classes that a theme colours.
func classOf(kind chroma.TokenType, following string) string {
	switch kind {
	case chroma.Name, chroma.NameOther, chroma.NameBuiltin:
		// Most lexers mark a function where it is defined, but not where it is called.
		if strings.HasPrefix(following, "(") {
			return "tf"
		}
		if kind == chroma.NameBuiltin {
			return "tt"
		}
	case chroma.KeywordConstant, chroma.NameConstant, chroma.LiteralDate, chroma.LiteralStringSymbol:
		return "tn"
	case chroma.KeywordType, chroma.NameClass, chroma.NameException:
		return "tt"
	case chroma.NameFunction, chroma.NameFunctionMagic:
		return "tf"
	case chroma.NameAttribute, chroma.NameProperty, chroma.NameLabel:
		return "tp"
	case chroma.NameTag:
		return "tg"
	case chroma.NameVariable, chroma.NameVariableAnonymous, chroma.NameVariableClass, chroma.NameVariableGlobal,
		chroma.NameVariableInstance, chroma.NameVariableMagic, chroma.NameBuiltinPseudo:
		return "tv"
	case chroma.OperatorWord, chroma.LiteralStringInterpol:
		return "tk"
	case chroma.LiteralStringRegex, chroma.LiteralStringEscape, chroma.NameEntity:
		return "tr"
	case chroma.GenericInserted:
		return "ti"
	case chroma.GenericDeleted:
		return "td"
	case chroma.GenericHeading, chroma.GenericSubheading, chroma.GenericStrong:
		return "th"
	case chroma.GenericEmph:
		return "te"
	case chroma.GenericPrompt, chroma.NameDecorator, chroma.CommentPreproc:
		return "tm"
	case chroma.CommentPreprocFile:
		return "ts"
	}
	switch {
	case kind.InCategory(chroma.Keyword):
		return "tk"
	case kind.InCategory(chroma.Comment):
		return "tc"
	case kind.InCategory(chroma.Operator):
		return "to"
	case kind.InSubCategory(chroma.LiteralString):
		return "ts"
	case kind.InSubCategory(chroma.LiteralNumber):
		return "tn"
	}
	return ""
}
