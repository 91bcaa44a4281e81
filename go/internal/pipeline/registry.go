package pipeline

import (
	"regexp"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
)

// registry names the module in which a Docusaurus site registers components for all its pages.
const registry = "MDXComponents"

func hasRegistry(tree *source.Tree) bool { return themeScript(tree, registry) != "" }

var (
	importOrComment = regexp.MustCompile(`(?s)\bimport\s[^'"]*|//[^\n]*|/\*.*?\*/`)
	objectKey       = regexp.MustCompile(`(?:[{,]\s*["']?)([A-Z]\w*)\b`)
)

// withRegistered adds to the listed components those of the registry that take the place of the theme's.
// Any other name that the list lacks gets a warning, but these would be passed over in silence.
func withRegistered(listed []string, tree *source.Tree) []string {
	file := themeScript(tree, registry)
	if file == "" {
		return listed
	}
	// What is wrong with the file is for the bundler to report.
	code, _ := tree.ReadText(file)
	for _, key := range objectKey.FindAllSubmatch(importOrComment.ReplaceAll(code, nil), -1) {
		if name := string(key[1]); markdown.IsThemeComponent(name) {
			listed = append(slices.Clip(listed), name)
		}
	}
	return listed
}
