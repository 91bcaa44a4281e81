package diag

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A list of more than longList diagnostics is cut to the first shownPerCode of each code and level.
const (
	longList     = 100
	shownPerCode = 10
)

// Format prints diagnostics for a person, followed by a count. Errors come last, so that no warnings
// push them off the screen. A long list is shortened, unless all is set.
func Format(w io.Writer, list List, all bool) {
	if len(list) == 0 {
		return
	}
	limit := shownPerCode
	if all || len(list) <= longList {
		limit = len(list)
	}
	warnings, shownWarnings := formatLevel(w, list, Warning, limit)
	errors, shownErrors := formatLevel(w, list, Error, limit)
	fmt.Fprintf(w, "%s, %s", plural(errors, "error"), plural(warnings, "warning"))
	if shownErrors < errors || shownWarnings < warnings {
		fmt.Fprint(w, ". To see them all, add --all-diagnostics.")
	}
	fmt.Fprintln(w)
}

// formatLevel prints the diagnostics of one level, up to a limit for each code.
func formatLevel(w io.Writer, list List, level Level, limit int) (total, shown int) {
	counts := map[Code]int{}
	for _, d := range list {
		if d.Level != level {
			continue
		}
		total++
		if counts[d.Code]++; counts[d.Code] <= limit {
			shown++
			formatOne(w, d)
		}
	}
	for _, code := range slices.Sorted(maps.Keys(counts)) {
		if more := counts[code] - limit; more > 0 {
			fmt.Fprintf(w, "… and %s [%s]\n\n", plural(more, "more "+string(level)), code)
		}
	}
	return total, shown
}

func formatOne(w io.Writer, d Diagnostic) {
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
