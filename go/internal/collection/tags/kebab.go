package tags

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Kebab spells a label as lodash's kebabCase does, since Docusaurus makes tag routes with that:
// GraphQL is graph-ql, i18n is i-18-n, Déjà is deja and C++ is c.
func Kebab(label string) string {
	text := []rune(withoutAccents(label))
	var words []string
	for len(text) > 0 {
		length := wordLength(text)
		if length > 0 {
			words = append(words, strings.ToLower(string(text[:length])))
		}
		text = text[max(length, 1):]
	}
	return strings.Join(words, "-")
}

var plainSpellings = strings.NewReplacer(
	"'", "", "’", "", "ß", "ss", "Æ", "Ae", "æ", "ae", "Œ", "Oe", "œ", "oe", "Þ", "Th", "þ", "th", "Ĳ", "IJ", "ĳ", "ij",
	"Ð", "D", "ð", "d", "Đ", "D", "đ", "d", "Ø", "O", "ø", "o", "Ł", "L", "ł", "l", "Ŀ", "L", "ŀ", "l",
	"Ħ", "H", "ħ", "h", "Ŧ", "T", "ŧ", "t", "Ŋ", "N", "ŋ", "n", "ı", "i", "ĸ", "k", "ŉ", "n", "ſ", "s",
)

// withoutAccents respells the Latin-1 and Latin Extended-A letters, and only those.
func withoutAccents(label string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case 0x300 <= r && r <= 0x36f:
			return -1
		case 0xc0 <= r && r <= 0x17f:
			return []rune(norm.NFD.String(string(r)))[0]
		}
		return r
	}, plainSpellings.Replace(label))
}

func isUpper(r rune) bool { return 'A' <= r && r <= 'Z' }
func isLower(r rune) bool { return 'a' <= r && r <= 'z' }
func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// isSymbol reports whether r is a word by itself, as an emoji is.
func isSymbol(r rune) bool { return r > 0xffff || 0x2700 <= r && r <= 0x27bf }

// isCaseless reports whether r is of another script, which joins the letters around it.
func isCaseless(r rune) bool {
	isPunctuation := 0x2000 <= r && r <= 0x206f
	return r > 0xff && !isPunctuation && !isSymbol(r) && !unicode.IsSpace(r)
}

func isLowerLike(r rune) bool { return isLower(r) || isCaseless(r) }

func run(text []rune, start int, is func(rune) bool) int {
	for start < len(text) && is(text[start]) {
		start++
	}
	return start
}

// wordLength returns the length of the word that text starts with, or 0.
func wordLength(text []rune) int {
	switch first := text[0]; {
	case isSymbol(first):
		return run(text, 1, func(r rune) bool { return r == 0xfe0e || r == 0xfe0f || 0x1f3fb <= r && r <= 0x1f3ff })
	case isDigit(first):
		digits := run(text, 0, isDigit)
		return digits + ordinalSuffixLength(text[digits-1], text[digits:])
	case !isUpper(first) && !isLowerLike(first):
		return 0
	}
	upper := 0
	if isUpper(text[0]) {
		upper = 1
	}
	if end := run(text, upper, isLower); end > upper && (end == len(text) || !isDigit(text[end]) && !isCaseless(text[end])) {
		return end
	}
	// A run of capitals ends at a break, or before the capital that starts the next word.
	for end := run(text, 0, func(r rune) bool { return isUpper(r) || isCaseless(r) }); end > 0; end-- {
		rest := text[end:]
		if len(rest) == 0 || wordBreak(rest[0]) || len(rest) > 1 && isUpper(rest[0]) && isLowerLike(rest[1]) {
			return end
		}
	}
	if end := run(text, upper, isLowerLike); end > upper {
		return end
	}
	return run(text, 0, isUpper)
}

func wordBreak(r rune) bool { return !isUpper(r) && !isLowerLike(r) && !isDigit(r) && !isSymbol(r) }

// ordinalSuffixLength keeps 1st, 2nd, 3rd and 4th whole.
func ordinalSuffixLength(lastDigit rune, rest []rune) int {
	suffix, ok := map[rune]string{'1': "st", '2': "nd", '3': "rd"}[lastDigit]
	if !ok {
		suffix = "th"
	}
	if len(rest) < 2 {
		return 0
	}
	endsBefore := func(sameCase func(rune) bool) bool { return len(rest) == 2 || !sameCase(rest[2]) && !isDigit(rest[2]) }
	if written := string(rest[:2]); written == suffix && endsBefore(isLower) || written == strings.ToUpper(suffix) && endsBefore(isUpper) {
		return 2
	}
	return 0
}
