package content

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/octavo-docs/octavo/go/internal/config"
)

// IsMarkdown reports whether a name ends in .md or .mdx, in any case.
func IsMarkdown(name string) bool {
	extension := path.Ext(name)
	return strings.EqualFold(extension, ".md") || strings.EqualFold(extension, ".mdx")
}

// WithoutExtension cuts the extension off a name.
func WithoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// IsExcluded reports whether a file or folder of a collection gives no page.
func IsExcluded(relative string, patterns []config.Text) bool {
	base := path.Base(relative)
	return base[0] == '.' || base[0] == '_' || base == "node_modules" || matchesAny(relative, patterns)
}

// IsIncluded reports whether a file is Markdown that one of the patterns, if there are any, names.
func IsIncluded(relative string, patterns []config.Text) bool {
	return IsMarkdown(relative) && (len(patterns) == 0 || matchesAny(relative, patterns))
}

func matchesAny(relative string, patterns []config.Text) bool {
	return slices.ContainsFunc(patterns, func(pattern config.Text) bool {
		matches, _ := doublestar.Match(pattern.Value, relative) // The configuration reports bad patterns.
		return matches
	})
}
