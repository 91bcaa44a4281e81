package markdown

import (
	"bytes"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
)

// asMarkdownText returns Markdown that shows text as it is, on one line.
func asMarkdownText(text string) string {
	return markupCharacter.ReplaceAllString(collapseSpace(text), `\$0`)
}

var escapeParentheses = strings.NewReplacer("(", "%28", ")", "%29")

// asMarkdownLink returns a link, or only its text if it has no address.
func asMarkdownLink(text, href string) string {
	if href == "" {
		return asMarkdownText(text)
	}
	return "[" + asMarkdownText(text) + "](" + escapeParentheses.Replace(href) + ")"
}

// endTag returns the tag's end tag, or nil if its own file has none.
func (t authoredTag) endTag() *dom.Tag {
	if t.EndTag == nil || t.EndTag.Scope != t.Scope || t.EndTag.Start < t.End {
		return nil
	}
	return t.EndTag
}

// replaceInCopy puts Markdown in the place of a tag and all that it holds.
func (t authoredTag) replaceInCopy(text string) {
	start, end, source := t.Start, t.End, t.scope.file.Source
	if endTag := t.endTag(); endTag != nil {
		end = endTag.End
	}
	if text == "" && end < len(source) && source[end] == ' ' && (start == 0 || source[start-1] <= ' ') {
		end++
	}
	t.scope.copy.replace(start, end, text)
}

// unwrapInCopy leaves what a tag holds as blocks of their own, after the paragraphs of lead.
func (t authoredTag) unwrapInCopy(lead string) {
	source, copied, endTag := t.scope.file.Source, t.scope.copy, t.endTag()
	// breakAt returns the line breaks that leave a blank line before whatever follows an offset.
	breakAt := func(offset int) string {
		line, rest, _ := bytes.Cut(source[offset:], []byte("\n"))
		next, _, _ := bytes.Cut(rest, []byte("\n"))
		switch {
		case len(bytes.TrimSpace(line)) > 0:
			return "\n\n"
		case len(bytes.TrimSpace(next)) > 0:
			return "\n"
		}
		return ""
	}
	if lead != "" {
		lead += breakAt(t.End)
	}
	if copied.replace(t.Start, t.End, lead); endTag == nil {
		return
	}
	if before := source[lineStart(source, endTag.Start):endTag.Start]; len(bytes.Trim(before, " \t>")) > 0 {
		copied.replace(endTag.Start, endTag.End, breakAt(endTag.End))
	} else {
		copied.replace(endTag.Start, endTag.End, "")
	}
	t.dedentInCopy(lineStart(source, endTag.Start))
}

func lineStart(source []byte, offset int) int { return bytes.LastIndexByte(source[:offset], '\n') + 1 }

// dedentInCopy moves the lines after the tag, up to end, to the tag's own column. Markdown would take them for code.
func (t authoredTag) dedentInCopy(end int) {
	source := t.scope.file.Source
	start := t.End + bytes.IndexByte(source[t.End:], '\n') + 1
	if start == t.End || start >= end {
		return
	}
	var starts []int
	column, width := t.Start-lineStart(source, t.Start), end-start
	for line := range bytes.Lines(source[start:end]) {
		if margin := min(column, len(line)); len(bytes.Trim(line, " \t>\n")) > 0 {
			starts, width = append(starts, start+margin), min(width, len(line[margin:])-len(bytes.TrimLeft(line[margin:], " \t")))
		}
		start += len(line)
	}
	for _, start := range starts {
		if width > 0 {
			t.scope.copy.replace(start, start+width, "")
		}
	}
}
