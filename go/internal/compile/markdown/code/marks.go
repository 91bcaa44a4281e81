package code

import (
	"slices"
	"strings"
)

// MagicComment gives Class to the line after the comment Line, and to those between Start and End.
type MagicComment struct{ Class, Line, Start, End string }

// highlighting has no class, since the theme styles its lines.
var highlighting = MagicComment{Line: "highlight-next-line", Start: "highlight-start", End: "highlight-end"}

// commentStyles holds the ways to write a comment, as opener and closer. Those that Docusaurus
// knows for every language are good in every block.
var (
	commonComments = []string{"//", "/**/", "#", "{/**/}", "<!---->"}
	otherComments  = map[string][]string{
		"lua": {"--"}, "haskell": {"--"}, "sql": {"--"}, "wasm": {";;"},
		"tex": {"%"}, "latex": {"%"}, "matlab": {"%"}, "erlang": {"%"},
		"vb": {"'"}, "vba": {"'"}, "vbnet": {"'", "rem", "REM"}, "visual-basic": {"'"}, "basic": {"rem", "REM"},
		"batch": {"rem", "REM"}, "fsharp": {"(**)"}, "ocaml": {"(**)"}, "sml": {"(**)"},
		"fortran": {"!"}, "cobol": {"*>"}, "lisp": {";"}, "clojure": {";"}, "scheme": {";"}, "ini": {";"},
	}
)

// markLines returns the text to show and, if any line is marked, how each is. Without ranges, it
// obeys and removes magic comments.
func markLines(text string, meta Meta) (string, []line) {
	if meta.Ranges != nil {
		return text, inRanges(meta.Ranges, strings.Count(text, "\n")+1)
	}
	if len(meta.Comments) == 0 && !strings.Contains(text, "highlight-") {
		return text, nil
	}
	comments := append(slices.Clone(meta.Comments), highlighting)
	next, within := make([]bool, len(comments)), make([]bool, len(comments))
	obey := func(typed string) bool {
		for i, comment := range comments {
			switch {
			case isComment(typed, comment.Line, meta.Language):
				next[i] = true
			case isComment(typed, comment.Start, meta.Language):
				within[i] = true
			case isComment(typed, comment.End, meta.Language):
				within[i] = false
			default:
				continue
			}
			return true
		}
		return false
	}
	var kept []string
	var lines []line
	for typed := range strings.SplitSeq(text, "\n") {
		if obey(typed) {
			continue
		}
		var shown line
		for i, comment := range comments {
			if applies := next[i] || within[i]; applies && comment.Class == "" {
				shown.marked = true
			} else if applies {
				shown.classes = append(shown.classes, comment.Class)
			}
		}
		clear(next)
		kept, lines = append(kept, typed), append(lines, shown)
	}
	if !slices.ContainsFunc(lines, func(l line) bool { return l.marked || l.classes != nil }) {
		lines = nil
	}
	return strings.Join(kept, "\n"), lines
}

// isComment reports whether a line is a comment that holds nothing but the directive.
func isComment(typed, directive, language string) bool {
	before, after, found := strings.Cut(typed, directive)
	opener := strings.TrimSpace(before)
	if !found || directive == "" || opener == "" {
		return false
	}
	style := opener + strings.TrimSpace(after)
	return slices.Contains(commonComments, style) || slices.Contains(otherComments[language], style)
}

func inRanges(ranges []Range, lines int) []line {
	// reach holds, for each line, the furthest end of a range that starts there.
	reach := make([]int, lines)
	for _, r := range ranges {
		if from := max(r.From, 1); from <= lines {
			reach[from-1] = max(reach[from-1], r.To)
		}
	}
	marked, until := make([]line, lines), 0
	for i := range marked {
		until = max(until, reach[i])
		marked[i].marked = i < until
	}
	return marked
}
