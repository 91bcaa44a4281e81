package pipeline

import (
	"bytes"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Reporter prepares diagnostics to be shown.
type Reporter struct {
	project *discover.Project
	strict  bool
}

// Report sorts diagnostics, quotes their lines, and gives them the levels that the site does.
func (r Reporter) Report(all diag.List) diag.List {
	for i := range all {
		level := &all[i].Level
		if *level = r.project.Config.Level(all[i]); *level == diag.Warning && r.strict {
			*level = diag.Error
		}
	}
	all = slices.DeleteFunc(all, func(d diag.Diagnostic) bool { return d.Level == diag.Ignore }).Sorted()
	r.quoteSources(all)
	return all
}

// quoteSources fills in the source lines of sorted diagnostics.
func (r Reporter) quoteSources(sorted diag.List) {
	var lines []string
	for i := range sorted {
		d := &sorted[i]
		if i == 0 || d.File != sorted[i-1].File {
			lines = nil
		}
		if d.Line > 0 && lines == nil {
			text, _ := r.project.Tree.ReadText(d.File) // A file that cannot be read has no lines to show.
			for line := range bytes.SplitSeq(text, []byte("\n")) {
				lines = append(lines, string(line))
			}
		}
		if 0 < d.Line && d.Line <= len(lines) {
			d.SourceLine = lines[d.Line-1]
		}
	}
}

// merge adds a locale's diagnostics to those of the locales before it. A mistake in a file that they share
// is told once, although its message may name each one's routes.
func merge(earlier, more diag.List) diag.List {
	type mistake struct {
		diag.Position
		diag.Code
	}
	told := make(map[mistake]bool, len(earlier))
	for _, d := range earlier {
		told[mistake{d.Position, d.Code}] = true
	}
	return append(earlier, slices.DeleteFunc(more, func(d diag.Diagnostic) bool { return told[mistake{d.Position, d.Code}] })...)
}
