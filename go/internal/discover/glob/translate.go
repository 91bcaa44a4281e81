package glob

import (
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2"
)

var (
	errBracket   = errors.New("a bracket is not closed, or holds no range or class that exists")
	errGroup     = errors.New("a parenthesis lacks its partner")
	errBackslash = errors.New(`folders are parted by /, and \ only makes a bracket or a sign plain`)
	errRegexp    = errors.New("it is written like a regular expression")
	errNested    = errors.New("it repeats a group that holds a repeat or starts with *")
	errNegation  = errors.New("!(…) cannot hold a /")

	bracket    = regexp.MustCompile(`^\[([!^]?)((?:\[:\w+:\]|\\.|[^\]/])+)\]`)
	bracketBit = regexp.MustCompile(`\[:\w+:\]|\\?.`)
	extension  = regexp.MustCompile(`^\.[^\\/.]+$`)
	// ambiguousRepeat finds in a repeated group what would take exponential time to match.
	ambiguousRepeat = regexp.MustCompile(`(?:^|[(|])\*+(?:$|[|)?*])|[*+]\(|\)\+`)

	posixClasses = map[string]string{
		"[:alnum:]": "a-zA-Z0-9", "[:alpha:]": "a-zA-Z", "[:digit:]": "0-9", "[:lower:]": "a-z",
		"[:upper:]": "A-Z", "[:space:]": `\s`, "[:word:]": "a-zA-Z0-9_", "[:xdigit:]": "a-fA-F0-9",
	}
)

const anyInName = `[^/]*`

// translator turns a pattern without braces into a regular expression.
type translator struct {
	text string
	at   int
	err  error
}

func translate(text string) (string, error) {
	if strings.HasPrefix(text, "^") || strings.HasSuffix(text, "$") {
		return "", errRegexp
	}
	t := translator{text: text}
	expression := t.choices()
	if t.at < len(text) {
		t.fail(errGroup)
	}
	return expression, t.err
}

func (t *translator) rest() string { return t.text[t.at:] }

func (t *translator) take(prefix string) bool {
	found := strings.HasPrefix(t.rest(), prefix)
	if found {
		t.at += len(prefix)
	}
	return found
}

func (t *translator) fail(err error) string {
	if t.err == nil {
		t.err = err
	}
	t.at = len(t.text)
	return ""
}

// choices translates up to the parenthesis that closes a group, or to the end.
func (t *translator) choices() string {
	var expression strings.Builder
	for t.at < len(t.text) && t.text[t.at] != ')' {
		expression.WriteString(t.next())
	}
	return expression.String()
}

func (t *translator) next() string {
	rest := t.rest()
	startsName := t.at == 0 || strings.IndexByte("/(|", t.text[t.at-1]) >= 0
	switch {
	case rest == "/**":
		afterStar := strings.HasSuffix(t.text[:t.at], "*")
		if t.at = len(t.text); afterStar {
			return `/.*`
		}
		return `(?:/.*)?`
	case startsName && t.take("**/"):
		if t.rest() == "**" || strings.HasPrefix(t.rest(), "**/") {
			return ""
		}
		return `(?:.*/)?`
	case startsName && (rest == "**" || strings.HasPrefix(rest, "**)") || strings.HasPrefix(rest, "**|")):
		t.at += 2
		return `.*`
	case len(rest) > 1 && rest[1] == '(' && strings.IndexByte("@?*+!", rest[0]) >= 0:
		t.at++
		return t.extglob(rest[0])
	case rest[0] == '(':
		return t.plainGroup()
	case rest[0] == '[':
		return t.class()
	case t.take("*"):
		for strings.HasPrefix(t.rest(), "*") && !strings.HasPrefix(t.rest(), "*(") {
			t.at++
		}
		return anyInName
	case t.take("?"):
		return `[^/]`
	case t.take("|"):
		return "|"
	case t.take(`\`) && (t.rest() == "" || strings.IndexByte(`()[]{}!+@|,?. `, t.text[t.at]) < 0):
		return t.fail(errBackslash)
	}
	r, size := utf8.DecodeRuneInString(t.rest())
	t.at += size
	return regexp2.Escape(string(r))
}

// group translates a pair of parentheses, and also returns what they hold.
func (t *translator) group() (expression, written string) {
	t.at++
	start := t.at
	if strings.HasPrefix(t.rest(), "?") && len(t.rest()) > 1 && strings.IndexByte(":!=<", t.rest()[1]) >= 0 {
		return t.fail(errRegexp), ""
	}
	expression = "(?:" + t.choices() + ")"
	if !t.take(")") {
		return t.fail(errGroup), ""
	}
	return expression, t.text[start : t.at-1]
}

func (t *translator) repeat(expression, written, times string) string {
	if times != "?" && ambiguousRepeat.MatchString(written) {
		return t.fail(errNested)
	}
	return expression + times
}

// plainGroup translates (a|b). It also matches itself, since names such as "(old)" are common.
func (t *translator) plainGroup() string {
	expression, written := t.group()
	if !strings.Contains(written, "|") {
		expression = `(?:` + expression + `|\(` + expression + `\))`
	}
	if t.take("?") {
		return expression + "?"
	}
	if !strings.HasPrefix(t.rest(), "+(") && t.take("+") {
		return t.repeat(expression, written, "+")
	}
	return expression
}

func (t *translator) extglob(kind byte) string {
	expression, written := t.group()
	switch {
	case kind == '@':
		return expression
	case kind != '!':
		return t.repeat(expression, written, string(kind))
	case strings.Contains(written, "/"):
		return t.fail(errNegation)
	case strings.Trim(t.rest(), ")") == "":
		expression += `\z`
	case strings.Contains(written, "*") && extension.MatchString(t.rest()):
		suffix := translator{text: t.rest()}
		expression += suffix.choices()
	}
	// Elsewhere globby rules out every name that starts with a choice: !(a)/b does not match ab/b.
	return "(?!" + expression + ")" + anyInName
}

// class translates [ab]. As in globby, one without a range also matches itself, as in "[id].md".
func (t *translator) class() string {
	match := bracket.FindStringSubmatch(t.rest())
	if match == nil {
		return t.fail(errBracket)
	}
	t.at += len(match[0])
	members := bracketBit.ReplaceAllStringFunc(match[2], func(bit string) string {
		if len(bit) > 2 && bit[0] == '[' {
			if posixClasses[bit] == "" {
				t.fail(errBracket)
			}
			return posixClasses[bit]
		}
		if bit == "[" {
			return `\[`
		}
		return bit
	})
	expression := "[" + members + "]"
	switch {
	case match[1] != "":
		expression = "[^/" + members + "]"
	case !strings.Contains(members, "-"):
		expression = "(?:" + regexp2.Escape(match[0]) + "|" + expression + ")"
	}
	if !strings.HasPrefix(t.rest(), "+(") && t.take("+") {
		expression += "+"
	}
	return expression
}
