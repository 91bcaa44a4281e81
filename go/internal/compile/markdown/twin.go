package markdown

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// twin is a Markdown file with the changes that make it stand on its own.
type twin struct {
	source []byte
	edits  []edit
}

// edit replaces a stretch of source with text, which may hold marks, or with a partial.
type edit struct {
	start, end int
	text       string
	partial    *twin
}

// newTwin starts with all that the file hides taken out.
func newTwin(f *file) *twin {
	t := &twin{source: f.Source}
	for _, span := range f.Hidden {
		t.replace(span.Start, span.End, "")
	}
	return t
}

func (t *twin) replace(start, end int, text string) {
	t.edits = append(t.edits, edit{start: start, end: end, text: text})
}

// Twin returns the page as Markdown that needs no other file: it has no front matter or imports,
// its partials and code files are inlined, and its links are resolved.
func (d *Document) Twin(links Links) []byte {
	if d.twin == nil {
		return nil
	}
	return append(d.twin.write(links), '\n')
}

func (t *twin) write(links Links) []byte {
	out := make([]byte, 0, len(t.source))
	pos := 0
	for _, edit := range slices.SortedStableFunc(slices.Values(t.edits), func(a, b edit) int { return cmp.Or(a.start-b.start, b.end-a.end) }) {
		// Several links may share a definition, and what is hidden may hold more that is.
		if edit.start < pos {
			pos = max(pos, edit.end)
			continue
		}
		out, pos = append(out, t.source[pos:edit.start]...), edit.end
		text := links.fill(edit.text, writeURL)
		if edit.partial != nil {
			text = string(edit.partial.write(links))
		}
		if strings.Contains(text, "\n") {
			text = strings.ReplaceAll(text, "\n", "\n"+marginOf(out))
		}
		if out = append(out, text...); text != "" {
			continue
		}
		if pos == len(t.source) || t.source[pos] == '\n' {
			out = bytes.TrimRight(out, " \t")
		}
		// What stood between blank lines leaves only one of them behind.
		if bytes.HasSuffix(out, []byte("\n\n")) {
			pos = len(t.source) - len(bytes.TrimLeft(t.source[pos:], "\n"))
		}
	}
	return bytes.TrimRight(bytes.TrimLeft(append(out, t.source[pos:]...), "\n"), " \t\n")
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
