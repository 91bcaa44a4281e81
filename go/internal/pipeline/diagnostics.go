package pipeline

import (
	"bytes"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// diagnose gathers the diagnostics of every stage, and any more, at the levels that the site gives them.
func (r *Result) diagnose(more diag.List) diag.List {
	all := slices.Concat(*r.in.Diags, more)
	for i, entry := range r.Entries {
		if entry.File != nil {
			all = append(append(all, entry.File.Diagnostics...), r.reports[i].Diagnostics...)
		}
	}
	return r.Judge(all)
}

// Judge sorts diagnostics, quotes their lines, and gives them the levels that the site does.
func (r *Result) Judge(all diag.List) diag.List {
	for i := range all {
		level := &all[i].Level
		if *level = r.in.Config.Level(all[i]); *level == diag.Warning && r.opts.Strict {
			*level = diag.Error
		}
	}
	all = slices.DeleteFunc(all, func(d diag.Diagnostic) bool { return d.Level == diag.Ignore }).Sorted()
	r.quoteSources(all)
	return all
}

// quoteSources fills in the source lines of sorted diagnostics.
func (r *Result) quoteSources(sorted diag.List) {
	var lines []string
	for i := range sorted {
		d := &sorted[i]
		if i == 0 || d.File != sorted[i-1].File {
			lines = nil
		}
		if d.Line > 0 && lines == nil {
			text, _ := r.in.Tree.ReadText(d.File) // A file that cannot be read has no lines to show.
			for line := range bytes.SplitSeq(text, []byte("\n")) {
				lines = append(lines, string(line))
			}
		}
		if 0 < d.Line && d.Line <= len(lines) {
			d.SourceLine = lines[d.Line-1]
		}
	}
}
