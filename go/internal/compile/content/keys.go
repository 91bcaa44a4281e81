package content

import (
	"bytes"
	"path"
	"regexp"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

var (
	codeExtensions = []string{".js", ".jsx", ".mjs", ".ts", ".tsx", ".mts"}
	// keyLike matches a word where code may name a key: after a dot, in quotes, or in a destructuring.
	keyLike  = regexp.MustCompile(`[.{,"'\x60]\s*([\pL\d_-]+)`)
	keyInMDX = regexp.MustCompile(`frontMatter(?:\??\.|(?:\?\.)?\[["'])([\pL\d_-]+)`)
)

// readsKey reports whether a page reads a key of its own front matter.
func readsKey(text []byte, key string) bool {
	return slices.ContainsFunc(keyInMDX.FindAllSubmatch(text, -1), func(match [][]byte) bool { return string(match[1]) == key })
}

// keysInCode returns every word that may be a key in the modules of src that deal with front matter.
func keysInCode(tree *source.Tree) map[string]bool {
	keys := map[string]bool{}
	skip := func(relative string, isDir bool) bool {
		return path.Base(relative) == "node_modules" || !isDir && !slices.Contains(codeExtensions, path.Ext(relative))
	}
	// What is wrong with these files is for the bundler to report.
	for _, relative := range tree.Walk("src", skip, &diag.List{}) {
		if code, _ := tree.ReadText("src/" + relative); bytes.Contains(bytes.ToLower(code), []byte("frontmatter")) {
			for _, match := range keyLike.FindAllSubmatch(code, -1) {
				keys[string(match[1])] = true
			}
		}
	}
	return keys
}
