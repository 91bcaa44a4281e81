// Package glob reads the patterns of include and exclude as Docusaurus does, which is with globby.
package glob

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/dlclark/regexp2/v2"
	"golang.org/x/text/unicode/norm"
)

// Pattern is a parsed glob pattern. It matches slash-separated names, relative to a folder.
type Pattern struct {
	// Negated is set when the pattern starts with "!". It has no bearing on what is matched.
	Negated bool
	// plain is set when it has no wildcard and no braces.
	plain bool
	// forms has one element for each expansion of the braces.
	forms []form
}

type form struct {
	*regexp2.Regexp
	// whole is set when a folder that matches stands for all that it holds.
	whole bool
}

var (
	looseSpace       = regexp.MustCompile(`\{[^{}]*(?:, | ,)[^{}]*\}|\([^()]*(?:\| | \|)[^()]*\)|\*, |^\s|\s$`)
	wildcard         = regexp.MustCompile(`[*?]|\[.*\]|[!+@]\(|\(.*\|.*\)`)
	starsThenSuffix  = regexp.MustCompile(`^\*\*(?:\.\w+)+$`)
	errOutside       = errors.New("it leads out of the folder, and patterns are relative to that")
	errLooseSpace    = errors.New("it has a space beside a comma or a bar, or at one end")
	errEmptyPattern  = errors.New("it is empty")
	errSecondNegated = errors.New("it is negated twice")
)

// ParseInclude parses a pattern of include, where any leading "!" negates.
func ParseInclude(text string) (*Pattern, error) { return parse(text, strings.HasPrefix(text, "!")) }

// ParseExclude parses a pattern of exclude, where a leading "!(" opens a group.
func ParseExclude(text string) (*Pattern, error) {
	return parse(text, strings.HasPrefix(text, "!") && !strings.HasPrefix(text, "!("))
}

func parse(text string, negated bool) (*Pattern, error) {
	if negated {
		text = text[1:]
	}
	switch {
	case text == "":
		return nil, errEmptyPattern
	case looseSpace.MatchString(text):
		return nil, errLooseSpace
	case text[0] == '!' && !strings.HasPrefix(text, "!("):
		return nil, errSecondNegated
	}
	expansions, err := expandBraces(norm.NFC.String(text))
	if err != nil {
		return nil, err
	}
	pattern := &Pattern{Negated: negated, plain: !wildcard.MatchString(text) && len(expansions) == 1}
	for _, expansion := range expansions {
		form, err := parseForm(expansion)
		if err != nil {
			return nil, err
		}
		pattern.forms = append(pattern.forms, form)
	}
	return pattern, nil
}

func parseForm(text string) (form, error) {
	if strings.HasPrefix(text, "/") || slices.Contains(strings.Split(text, "/"), "..") {
		return form{}, errOutside
	}
	isFolder := strings.HasSuffix(text, "/") || text == "."
	if text = path.Clean(text); isFolder {
		text = path.Join(text, "**")
	} else if starsThenSuffix.MatchString(text) {
		text = "**/" + text[1:]
	}
	expression, err := translate(text)
	if err != nil {
		return form{}, err
	}
	compiled, err := regexp2.Compile(`(?s)\A(?:` + expression + `)\z`)
	if err != nil {
		return form{}, errBracket
	}
	last := path.Base(text)
	return form{compiled, last == "**" || !wildcard.MatchString(last)}, nil
}

func (f form) matches(name string) bool {
	matches, _ := f.MatchString(norm.NFC.String(name)) // Only a time-out fails, and none is set.
	return matches
}

// Matches reports whether the pattern matches a name itself.
func (p *Pattern) Matches(name string) bool {
	return slices.ContainsFunc(p.forms, func(f form) bool { return f.matches(name) })
}

// MatchesAllIn reports whether the pattern stands for all that a folder holds, as "api" and "api/**"
// do, and "api*" does not.
func (p *Pattern) MatchesAllIn(folder string) bool {
	return slices.ContainsFunc(p.forms, func(f form) bool { return f.whole && (f.matches(folder) || f.matches(folder+"/")) })
}

// Covers reports whether the pattern matches a file, or stands for all of a folder above it.
func (p *Pattern) Covers(file string) bool {
	for folder := path.Dir(file); folder != "."; folder = path.Dir(folder) {
		if p.MatchesAllIn(folder) {
			return true
		}
	}
	return p.Matches(file)
}
