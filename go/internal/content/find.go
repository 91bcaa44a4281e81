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
	return base[0] == '.' || base[0] == '_' || base == "node_modules" ||
		slices.ContainsFunc(patterns, func(pattern config.Text) bool {
			matches, _ := doublestar.Match(pattern.Value, relative) // The configuration reports bad patterns.
			return matches
		})
}
