package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// checkRegexes checks the regular expressions that the browser will compile.
func (c *Config) checkRegexes(diags *diag.List) {
	if a := c.Algolia; a != nil {
		checkRegex(a.ExternalURLRegex, diags)
		if replacement := a.ReplaceSearchResultPathname; replacement != nil && replacement.Regex {
			checkRegex(replacement.From, diags)
		}
	}
	checkItemRegexes(c.Navbar.Items, diags)
}

func checkItemRegexes(items []NavbarItem, diags *diag.List) {
	for _, item := range items {
		checkRegex(item.ActiveBaseRegex, diags)
		checkItemRegexes(slices.Concat(item.Items, item.DropdownItemsBefore, item.DropdownItemsAfter), diags)
	}
}

func checkRegex(source Text, diags *diag.List) {
	if !isJavaScriptRegex(source.Value) {
		diags.Add(diag.InvalidValue, source.At, fmt.Sprintf("`%s` is not a JavaScript regular expression", source.Value),
			`Close each bracket, and put a backslash before a character such as ( [ * + or ? that stands for itself. "Any text" is .* and not *.`)
	}
}

var (
	// regexToken matches an anchor with a quantifier, an escape, a class, or the start of a group.
	regexToken = regexp.MustCompile(`(?s)(?:[$^]|\\[bB])(?:[*+?]|\{\d+,?\d*\})|\\.|\[(?:\\.|[^\\\]])*\]|\(\?(?:[:=!]|<[=!]|<[\pL_$][\pL\d_$]*>|[ims]+(?:-[ims]*)?:|-[ims]+:)?`)
	classRange = regexp.MustCompile(`(?s)\\.(?:-.)?|.-[^\\]|.`)
)

// isJavaScriptRegex leaves the structure to regexp2. That follows .NET where the two differ even in its ECMAScript
// mode, so those parts are checked here and replaced with plain ones.
func isJavaScriptRegex(source string) bool {
	valid := true
	plain := regexToken.ReplaceAllStringFunc(source, func(token string) string {
		switch token[0] {
		case '[':
			for _, item := range classRange.FindAllString(strings.TrimPrefix(token[1:len(token)-1], "^"), -1) {
				if ends := []rune(item); len(ends) == 3 && ends[0] > ends[2] {
					valid = false
				}
			}
		case '(':
			valid = valid && token != "(?"
			return "(?:"
		case '^', '$':
			valid = false
		case '\\':
			valid = valid && utf8.RuneCountInString(token) == 2
		}
		return "a"
	})
	_, err := regexp2.Compile(plain, regexp2.ECMAScript)
	return valid && err == nil
}
