package pipeline

import (
	"bytes"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/collection/imported"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/manifest"
)

const themeDir = "src/theme"

// entryScripts names the scripts that the bundler starts from in a locale, but for those that pages import.
func entryScripts(scanner *imported.Scanner, app manifest.App, react []manifest.ReactPage) []string {
	scripts := slices.Concat([]string{app.Entry}, app.ClientModules, scanner.ScriptsIn(themeDir))
	for _, page := range react {
		scripts = append(scripts, page.File)
	}
	return scripts
}

// themeScript returns the file of a component in src/theme, or "".
func themeScript(tree *source.Tree, component string) string {
	var names []string
	for _, stem := range []string{component, component + "/index"} {
		for _, extension := range []string{".js", ".jsx", ".ts", ".tsx"} {
			names = append(names, themeDir+"/"+stem+extension)
		}
	}
	return tree.First(names...)
}

// wrappedBuiltins names the built-in components that src/theme wraps, which must then not be finished HTML.
func wrappedBuiltins(tree *source.Tree) (names []string) {
	if !tree.IsDir(themeDir) {
		return nil
	}
	for _, wrapper := range [][2]string{{"Admonition", ""}, {"Admonition", "/Types"}, {"CodeBlock", ""}, {"Details", ""}} {
		component := wrapper[0] + wrapper[1]
		if file := themeScript(tree, component); file != "" {
			if code, _ := tree.ReadText(file); bytes.Contains(code, []byte("@theme-original/"+component)) || bytes.Contains(code, []byte("@theme-init/"+component)) {
				names = append(names, wrapper[0])
			}
		}
	}
	return names
}
