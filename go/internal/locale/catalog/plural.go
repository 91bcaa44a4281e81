package catalog

import (
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// pluralForm picks from forms that stand in the order zero, one, two, few, many, other, of which a language has
// only some. The last serves for "other", and for any that is left out. @octavo/manifest does the same.
func pluralForm(message string, count int, tag language.Tag) string {
	forms := strings.Split(message, "|")
	i := slices.Index(categoriesOf(tag), plural.Cardinal.MatchPlural(tag, count, 0, 0, 0, 0))
	if i < 0 || i >= len(forms) {
		i = len(forms) - 1
	}
	return forms[i]
}

// categoriesOf lists those of a language but "other". The package has no such list, so this tries small numbers.
func categoriesOf(tag language.Tag) []plural.Form {
	used := map[plural.Form]bool{}
	for n := range 101 {
		used[plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0)] = true
	}
	return slices.DeleteFunc([]plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many}, func(form plural.Form) bool { return !used[form] })
}
