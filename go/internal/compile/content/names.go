package content

import (
	"path"
	"strings"
)

// IsMarkdown reports whether a name ends in .md or .mdx, in any case.
func IsMarkdown(name string) bool {
	extension := path.Ext(name)
	return strings.EqualFold(extension, ".md") || strings.EqualFold(extension, ".mdx")
}

// WithoutExtension cuts the extension off a name.
func WithoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
