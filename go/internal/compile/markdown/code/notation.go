package code

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// line tells how one line of a block is set off.
type line struct {
	marked, added, removed, focused bool
	words                           []string
	// classes come from the site's own magic comments.
	classes []string
}

// maxWords is how many words can be marked in a line. It keeps a block's cost in step with its length.
const maxWords = 32

const notationPattern = `\[!code (\+\+|--|focus|highlight|hl|warning|error|word:([^\]]+?))(?::(\d{1,6}))?\]`

var (
	notation = regexp.MustCompile(notationPattern)
	// lastNotations are those that end a line, and the end of their comment.
	lastNotations = regexp.MustCompile(`(?:[ \t]*` + notationPattern + `)+([ \t]*(?:\*/\}?|-->|\*\)))?\s*$`)
	commentOpener = regexp.MustCompile(`[ \t]*(?:<!--|\{?/\*+|//+|\(\*|(?:^|[ \t])(?:#+|--|;+|%+))`)
	// In Markdown, other comments belong to the samples that it shows.
	markdownOpener = regexp.MustCompile(`[ \t]*(?:<!--|\{/\*)`)
)

// cutNotations takes notations such as [!code ++] off a line, with their comment if it holds nothing else.
func cutNotations(text, language string) (rest string, found [][]string) {
	if !strings.Contains(text, "[!code ") {
		return text, nil
	}
	match := lastNotations.FindStringSubmatchIndex(text)
	if match == nil {
		return text, nil
	}
	opener := commentOpener
	if language == "md" || language == "mdx" || language == "markdown" {
		opener = markdownOpener
	}
	rest = text[:match[0]]
	openers := opener.FindAllStringIndex(rest, -1)
	if openers == nil {
		return text, nil
	}
	if last := openers[len(openers)-1]; last[1] == len(rest) {
		rest = rest[:last[0]]
	} else if closer := match[len(match)-2:]; closer[0] >= 0 {
		rest += text[closer[0]:closer[1]]
	}
	return rest, notation.FindAllStringSubmatch(text[match[0]:], -1)
}

// markedWord is marked in each line before the one with the index until.
type markedWord struct {
	text  string
	until int
}

// readNotations returns the text to show and, if any line is set off, how each is. A notation on a
// line of its own holds from the next line on.
func readNotations(text string, marked []line, meta Meta) (string, []line) {
	if marked == nil && meta.Words == nil && !strings.Contains(text, "[!code ") {
		return text, nil
	}
	var (
		kept  []string
		lines []line
		words []markedWord
		until = map[string]int{}
	)
	for _, word := range meta.Words {
		words = append(words, markedWord{word, len(text)})
	}
	for i, typed := range strings.Split(text, "\n") {
		rest, found := cutNotations(typed, meta.Language)
		at := len(kept)
		for _, each := range found {
			count, err := strconv.Atoi(each[3])
			switch {
			case each[2] == "":
				until[each[1]] = max(until[each[1]], at+max(count, 1))
			case err == nil:
				words = append(words, markedWord{each[2], at + count})
			default:
				words = append(words, markedWord{each[2], len(text)})
			}
		}
		if found != nil && strings.TrimSpace(rest) == "" {
			continue
		}
		highlighted := max(until["highlight"], until["hl"], until["warning"], until["error"])
		shown := line{marked: at < highlighted, added: at < until["++"], removed: at < until["--"], focused: at < until["focus"]}
		if i < len(marked) {
			shown.marked, shown.classes = shown.marked || marked[i].marked, marked[i].classes
		}
		words = slices.DeleteFunc(words, func(word markedWord) bool { return word.until <= at })
		words = words[:min(len(words), maxWords)]
		for _, word := range words {
			shown.words = append(shown.words, word.text)
		}
		kept, lines = append(kept, rest), append(lines, shown)
	}
	if marked == nil && len(until) == 0 && !slices.ContainsFunc(lines, func(l line) bool { return l.words != nil }) {
		lines = nil
	}
	return strings.Join(kept, "\n"), lines
}
