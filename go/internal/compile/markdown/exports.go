package markdown

import (
	"maps"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/manifest"
)

// exportAll adds to the script what code that imports the page may use: its exports and, if it reads its
// props, the component that provides them.
func (w *scriptWriter) exportAll() (exports map[string]*manifest.Import, props *manifest.Import) {
	page := w.scopes[0]
	exports = map[string]*manifest.Import{}
	for _, name := range slices.Sorted(maps.Keys(page.file.bindings)) {
		if bound := page.file.bindings[name]; bound.kind == ownExport && name != "default" {
			w.define(page, jsx.Uses{Free: []string{name}}, bound.offset)
			exports[name] = w.scopeOf(page.file).Export(name)
		}
	}
	if page.needsProps {
		_, props = w.scopeOf(page.file).Provider()
	}
	return exports, props
}
