package glob

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// maxExpansions bounds the patterns that the braces of one stand for.
const maxExpansions = 1000

var (
	errBrace   = errors.New("a brace is not closed")
	errTooMany = fmt.Errorf("its braces stand for more than the limit of %d patterns", maxExpansions)
	errRange   = errors.New("a range must be like {1..9} or {a..f}")

	numberRange = regexp.MustCompile(`^(\d{1,9})\.\.(\d{1,9})$`)
	letterRange = regexp.MustCompile(`^([a-zA-Z])\.\.([a-zA-Z])$`)
)

// expandBraces turns a/{b,c} into a/b and a/c.
func expandBraces(text string) ([]string, error) {
	var done []string
	for pending := []string{text}; len(pending) > 0; pending = pending[1:] {
		before, choices, after, err := firstBraces(pending[0])
		if err != nil {
			return nil, err
		}
		if choices == nil {
			done = append(done, pending[0])
		}
		for _, choice := range choices {
			pending = append(pending, before+choice+after)
		}
		if len(done)+len(pending)-1 > maxExpansions {
			return nil, errTooMany
		}
	}
	return done, nil
}

// firstBraces splits a pattern at its first pair of braces. There are no choices if it has none.
func firstBraces(text string) (before string, choices []string, after string, err error) {
	depth, start := 0, 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '{':
			if depth++; depth == 1 {
				before, start = text[:i], i+1
			}
		case c == ',' && depth == 1:
			choices, start = append(choices, text[start:i]), i+1
		case c == '}' && depth == 1 && choices == nil:
			choices, err = expandLone(text[start:i])
			return before, choices, text[i+1:], err
		case c == '}' && depth == 1:
			return before, append(choices, text[start:i]), text[i+1:], nil
		case c == '}' && depth > 1:
			depth--
		}
	}
	if depth > 0 {
		return "", nil, "", errBrace
	}
	return "", nil, "", nil
}

// expandLone expands what stands in braces with no comma: a range, or else a name with or without its braces.
func expandLone(text string) (choices []string, err error) {
	if match := letterRange.FindStringSubmatch(text); match != nil {
		for c := min(match[1][0], match[2][0]); c <= max(match[1][0], match[2][0]); c++ {
			choices = append(choices, string(c))
		}
		return choices, nil
	}
	match := numberRange.FindStringSubmatch(text)
	switch {
	case match == nil && strings.Contains(text, ".."):
		return nil, errRange
	case match == nil:
		return []string{text, `\{` + text + `\}`}, nil
	}
	first, _ := strconv.Atoi(match[1])
	last, _ := strconv.Atoi(match[2])
	width := 0
	if isPadded(match[1]) || isPadded(match[2]) {
		width = max(len(match[1]), len(match[2]))
	}
	for n := min(first, last); n <= max(first, last) && len(choices) <= maxExpansions; n++ {
		choices = append(choices, fmt.Sprintf("%0*d", width, n))
	}
	return choices, nil
}

func isPadded(number string) bool { return len(number) > 1 && number[0] == '0' }
