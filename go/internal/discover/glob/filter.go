package glob

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Filter selects the files of a folder.
type Filter struct {
	include, exclude []setting
}

// setting is a pattern, and where it was written.
type setting struct {
	*Pattern
	written yamldata.Field[string]
}

// NewFilter parses the patterns of include and exclude. It reports and leaves out those at fault.
func NewFilter(include, exclude []yamldata.Field[string], diags *diag.List) *Filter {
	f := &Filter{include: parseAll(include, ParseInclude, diags), exclude: parseAll(exclude, ParseExclude, diags)}
	if first := slices.IndexFunc(f.include, func(s setting) bool { return !s.Negated }); first > 0 {
		early := f.include[0].written
		diags.Add(diag.InvalidValue, early.At, fmt.Sprintf("the pattern %q leaves nothing out, since it only narrows those before it", early.Value),
			"Move it to the end of the list.")
	}
	return f
}

func parseAll(patterns []yamldata.Field[string], parse func(string) (*Pattern, error), diags *diag.List) (parsed []setting) {
	for _, written := range patterns {
		if pattern, err := parse(written.Value); err != nil {
			diags.Add(diag.InvalidValue, written.At, fmt.Sprintf("cannot use the pattern %q: %v", written.Value, err),
				"Write a glob pattern such as internal/** or **/*.{draft,old}.md.")
		} else {
			parsed = append(parsed, setting{pattern, written})
		}
	}
	return parsed
}

// SkipsFolder reports whether a folder is left out with all that it holds.
func (f *Filter) SkipsFolder(folder string) bool {
	for _, s := range slices.Backward(f.include) {
		if !s.Negated {
			break
		}
		if s.MatchesAllIn(folder) {
			return true
		}
	}
	return slices.ContainsFunc(f.exclude, func(s setting) bool { return s.MatchesAllIn(folder) })
}

// Selects reports whether a file is read. Of the patterns of include that match it, the last decides.
func (f *Filter) Selects(file string) bool {
	if slices.ContainsFunc(f.exclude, func(s setting) bool { return s.Covers(file) }) {
		return false
	}
	for _, s := range slices.Backward(f.include) {
		// Only a plain name brings in a folder, whereas **/api can leave one out.
		if s.Matches(file) || (s.Negated || s.plain) && s.Covers(file) {
			return !s.Negated
		}
	}
	return !slices.ContainsFunc(f.include, func(s setting) bool { return !s.Negated })
}

// DropUnclear takes from the selected files of dir, and reports, those that a pattern seems meant to
// leave out, though globby would not.
func (f *Filter) DropUnclear(dir string, selected []string, diags *diag.List) []string {
	hiding := slices.Concat(f.exclude, slices.DeleteFunc(slices.Clone(f.include), func(s setting) bool { return !s.Negated }))
	for _, s := range hiding {
		reported := false
		selected = slices.DeleteFunc(selected, func(file string) bool {
			message, hint := s.doubt(dir, file)
			if message != "" && !reported {
				diags.Add(diag.UnclearVisibility, s.written.At, message, hint)
				reported = true
			}
			return message != ""
		})
	}
	return selected
}

// doubt says why a pattern may have been meant for a file that is selected, or returns no message.
func (s setting) doubt(dir, file string) (message, hint string) {
	text := s.written.Value
	if strings.HasPrefix(strings.TrimLeft(text, "!./"), dir+"/") && !s.Covers(file) && s.Covers(path.Join(dir, file)) {
		return fmt.Sprintf("the pattern %q does not leave out %s, since it is read from within %s", text, path.Join(dir, file), dir),
			fmt.Sprintf("Write %q.", strings.Replace(text, dir+"/", "", 1))
	}
	for folder := path.Dir(file); folder != "."; folder = path.Dir(folder) {
		// A later pattern of include may have taken a covered file back.
		if s.Matches(folder) && !s.Covers(file) {
			return fmt.Sprintf("the pattern %q matches the folder %s, but not the pages in it", text, path.Join(dir, folder)),
				fmt.Sprintf("To leave them out, add %q. To publish them, end the pattern with an extension, such as .md.", text+"/**")
		}
	}
	return "", ""
}
