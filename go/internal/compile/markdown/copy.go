package markdown

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// markdownCopy is a Markdown file with the edits that take out what its page hides, and make it stand on its own.
type markdownCopy struct {
	source []byte
	edits  []edit
}

// edit replaces a stretch of source with text, which may hold marks, or with a partial.
type edit struct {
	start, end int
	text       string
	partial    *markdownCopy
}

// newCopy starts with all that the file hides taken out.
func newCopy(f *file) *markdownCopy {
	c := &markdownCopy{source: f.Source}
	for _, span := range f.Hidden {
		c.replace(span.Start, span.End, "")
	}
	for _, origin := range f.Origins {
		if origin.Copy != "" {
			c.replace(origin.Offset, origin.End, origin.Copy)
		}
	}
	for _, use := range f.Variables {
		c.replace(use.Start, use.End, valueInCopy(use))
	}
	return c
}

func (c *markdownCopy) replace(start, end int, text string) {
	c.edits = append(c.edits, edit{start: start, end: end, text: text})
}

// include replaces a stretch of source with a partial.
func (c *markdownCopy) include(start, end int, partial *markdownCopy) {
	c.edits = append(c.edits, edit{start: start, end: end, partial: partial})
}

// Copy returns the page as Markdown that needs no other file: it has no front matter, imports or comments,
// its partials and code files are inlined, and its links are resolved.
func (d *Document) Copy(links Links) []byte {
	if d.copy == nil {
		return nil
	}
	return append(d.copy.write(func(text string) string { return links.fill(text, inText) }), '\n')
}

// write calls fill for the text of each edit.
func (c *markdownCopy) write(fill func(string) string) []byte {
	out := make([]byte, 0, len(c.source))
	pos := 0
	for _, edit := range slices.SortedStableFunc(slices.Values(c.edits), func(a, b edit) int { return cmp.Or(a.start-b.start, b.end-a.end) }) {
		// Several links may share a definition, and what is hidden may hold more that is.
		if edit.start < pos {
			pos = max(pos, edit.end)
			continue
		}
		out, pos = append(out, c.source[pos:edit.start]...), edit.end
		text := fill(edit.text)
		if edit.partial != nil {
			text = string(edit.partial.write(fill))
		}
		if strings.Contains(text, "\n") {
			text = strings.ReplaceAll(text, "\n", "\n"+marginOf(out))
		}
		if out = append(out, text...); text != "" {
			continue
		}
		if pos == len(c.source) || c.source[pos] == '\n' {
			out = bytes.TrimRight(out, " \t")
		}
		// What stood between blank lines leaves only one of them behind.
		if bytes.HasSuffix(out, []byte("\n\n")) {
			pos = len(c.source) - len(bytes.TrimLeft(c.source[pos:], "\n"))
		}
	}
	return bytes.TrimRight(bytes.TrimLeft(append(out, c.source[pos:]...), "\n"), " \t\n")
}

// marginOf returns what keeps further lines in the lists and quotes of the last line of text.
func marginOf(text []byte) string {
	line := text[bytes.LastIndexByte(text, '\n')+1:]
	markers := line[:len(line)-len(bytes.TrimLeft(line, " \t>-*+.0123456789"))]
	return strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, string(markers))
}
