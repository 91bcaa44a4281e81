package code

import (
	"regexp"
	"slices"
	"strings"
)

var magicComment = regexp.MustCompile(`^\s*(\S+?)\s*highlight-(next-line|start|end)\s*(\S*)\s*$`)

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

// markLines returns the text to show and, if any line is marked, which are. Without ranges, it
// obeys and removes highlight-next-line, highlight-start and highlight-end comments.
func markLines(text string, meta Meta) (string, []bool) {
	if meta.Ranges != nil {
		return text, inRanges(meta.Ranges, strings.Count(text, "\n")+1)
	}
	if !strings.Contains(text, "highlight-") {
		return text, nil
	}
	var kept []string
	var marked []bool
	var next, within bool
	for line := range strings.SplitSeq(text, "\n") {
		switch directive := directiveIn(line, meta.Language); directive {
		case "next-line":
			next = true
		case "start", "end":
			within = directive == "start"
		default:
			kept, marked, next = append(kept, line), append(marked, next || within), false
		}
	}
	if !slices.Contains(marked, true) {
		marked = nil
	}
	return strings.Join(kept, "\n"), marked
}

func directiveIn(line, language string) string {
	match := magicComment.FindStringSubmatch(line)
	if match == nil {
		return ""
	}
	if style := match[1] + match[3]; !slices.Contains(commonComments, style) && !slices.Contains(otherComments[language], style) {
		return ""
	}
	return match[2]
}

func inRanges(ranges []Range, lines int) []bool {
	// reach holds, for each line, the furthest end of a range that starts there.
	reach := make([]int, lines)
	for _, r := range ranges {
		if from := max(r.From, 1); from <= lines {
			reach[from-1] = max(reach[from-1], r.To)
		}
	}
	marked, until := make([]bool, lines), 0
	for i := range marked {
		until = max(until, reach[i])
		marked[i] = i < until
	}
	return marked
}
