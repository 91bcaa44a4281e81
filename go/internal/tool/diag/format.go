package diag

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

// Format prints diagnostics for a person, followed by a count. It prints nothing if there are none.
func Format(w io.Writer, list List) {
	counts := map[Level]int{}
	for _, d := range list {
		counts[d.Level]++
		fmt.Fprintln(w, d)
		if d.SourceLine != "" {
			line, column := excerpt(d.SourceLine, d.Column)
			gutter := fmt.Sprint(d.Line)
			fmt.Fprintf(w, "  %s | %s\n  %*s | %*s\n", gutter, line, len(gutter), "", column, "^")
		}
		if d.Hint != "" {
			fmt.Fprintf(w, "  hint: %s\n", printable(d.Hint))
		}
		fmt.Fprintln(w)
	}
	if len(list) > 0 {
		fmt.Fprintf(w, "%s, %s\n", plural(counts[Error], "error"), plural(counts[Warning], "warning"))
	}
}

// String gives the first line of a diagnostic.
func (d Diagnostic) String() string {
	return printable(fmt.Sprintf("%s: %s: %s [%s]", d.Position, d.Level, d.Message, d.Code))
}

// excerpt cuts a long line down to the part around column, and returns the column within that part.
func excerpt(line string, column int) (string, int) {
	const before, width = 50, 120
	runes := []rune(printable(line))
	column = min(max(column, 1), len(runes)+1)
	if start := column - before; start > 1 && len(runes) > width {
		runes, column = append([]rune{'…'}, runes[start:]...), before+1
	}
	if len(runes) > width {
		runes = append(runes[:width], '…')
	}
	return string(runes), column
}

// printable keeps the text of a site from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
