package catalog

import (
	"fmt"
	"slices"
	"strings"
)

// mostForms is the number of plural categories that Unicode has.
const mostForms = 6

// Check tells what is wrong with a translation, if anything is. It may leave placeholders out. An id that is
// not the catalog's belongs to the site's own code, which alone knows its placeholders.
func Check(id, message string) (problem, hint string) {
	entry, ok := english()[id]
	if !ok {
		return "", ""
	}
	known := placeholder.FindAllString(entry.Message, -1)
	for _, name := range entry.Placeholders {
		known = append(known, "{"+name+"}")
	}
	known = slices.Compact(slices.Sorted(slices.Values(known)))
	hint = "This message has no placeholders."
	if len(known) > 0 {
		hint = "Its placeholders are " + strings.Join(known, ", ") + ". Their names are not translated."
	}
	for _, used := range placeholder.FindAllString(message, -1) {
		if !slices.Contains(known, used) {
			return fmt.Sprintf("the message %q has no placeholder %s", id, used), hint
		}
	}
	if strings.ContainsAny(placeholder.ReplaceAllString(message, ""), "{}") {
		return fmt.Sprintf("the message %q has a brace that is no part of a placeholder", id), hint
	}
	isBlank := func(form string) bool { return strings.TrimSpace(form) == "" }
	switch forms := strings.Split(message, "|"); {
	case !strings.Contains(entry.Message, "|") || len(forms) == 1:
	case len(forms) > mostForms, slices.ContainsFunc(forms, isBlank):
		return fmt.Sprintf("the message %q has a plural form that is empty or one too many", id),
			`Put "|" between the forms that the language has, in the order zero, one, two, few, many, other.`
	}
	return "", ""
}
