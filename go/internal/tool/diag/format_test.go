package diag

import (
	"strings"
	"testing"
)

func TestFormatShortensALongList(t *testing.T) {
	list := List{{Position: Position{File: "a.md"}, Level: Error, Code: BrokenLink, Message: "first error"}}
	for line := range 30_000 {
		list = append(list, Diagnostic{Position: Position{File: "b.md", Line: line + 1}, Level: Warning, Code: BrokenLink, Message: "broken"})
	}
	list = append(list,
		Diagnostic{Position: Position{File: "c.md"}, Level: Error, Code: BrokenLink, Message: "last error"},
		Diagnostic{Position: Position{File: "d.md"}, Level: Warning, Code: MissingAsset, Message: "rare"},
	)
	format := func(list List, all bool) string {
		var text strings.Builder
		Format(&text, list, all)
		return text.String()
	}

	text := format(list, false)
	rest := text
	for _, want := range []string{
		"b.md:1:1", "b.md:10:1", "rare", "29990 more warnings [broken-link]", "first error", "last error",
		"2 errors, 30001 warnings", "--all-diagnostics",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is missing or out of order:\n%.2000s", want, text)
		}
	}
	for _, c := range []struct {
		text string
		want int
	}{{text, 10}, {format(list, true), 30_000}, {format(list[:100], false), 99}} {
		if got := strings.Count(c.text, "warning: broken"); got != c.want {
			t.Errorf("%d were shown, want %d", got, c.want)
		}
	}
}
