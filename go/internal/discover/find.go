package discover

import (
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/glob"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/outdir"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Find lists the files in and below dir that isPage and the patterns accept, in order, by their
// names in the site. Partials, dot files and the output of a build are not among them.
func Find(tree *source.Tree, dir string, patterns config.Patterns, isPage func(name string) bool, diags *diag.List) []string {
	// The configuration has reported the patterns that are at fault.
	filter := glob.NewFilter(patterns.Include, patterns.Exclude, &diag.List{})
	var outputs []string
	isOutput := func(relative string) bool {
		return slices.ContainsFunc(outputs, func(folder string) bool { return strings.HasPrefix(relative, folder) })
	}
	names := tree.Walk(dir, func(relative string, isDir bool) bool {
		if outdir.MarksOutput(relative) {
			outputs = append(outputs, path.Dir(relative)+"/")
		}
		switch base := path.Base(relative); {
		case base[0] == '.' || base[0] == '_' || base == "node_modules" || isOutput(relative):
			return true
		case isDir:
			return filter.SkipsFolder(relative)
		}
		return !isPage(relative) || !filter.Selects(relative)
	}, diags)
	names = slices.DeleteFunc(names, isOutput) // Some names are met before the file that marks an output.
	names = filter.DropUnclear(dir, names, diags)
	for i, relative := range names {
		names[i] = path.Join(dir, relative)
	}
	return names
}
