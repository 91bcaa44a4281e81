package markdown

import (
	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/manifest"
)

const diagramModule = "@theme/Mermaid"

// Diagrams tell how mermaid fences are drawn.
type Diagrams struct {
	On bool
	// LightTheme and DarkTheme are Mermaid's, and Options is its configuration. Each may be empty.
	LightTheme, DarkTheme string
	Options               map[string]any
}

// writeDiagram writes a component that is imported, so that only its page loads it.
func writeDiagram(r *renderer, title, source string, fence ast.Node) {
	settings := r.compiler.options.Diagrams
	node := dom.Node{Kind: dom.Component, Name: "Mermaid", Import: &manifest.Import{Module: diagramModule, Export: "default"}}
	node.Set("code", source)
	node.SetUnlessEmpty("title", title)
	node.SetUnlessEmpty("lightTheme", settings.LightTheme)
	node.SetUnlessEmpty("darkTheme", settings.DarkTheme)
	if len(settings.Options) > 0 {
		node.Set("options", settings.Options)
	}
	r.summary.needModule(diagramModule, r.scope.file, fence.Pos())
	r.Add(node)
}

// plainDiagram returns the source of a diagram as HTML, or "" for any other component.
func plainDiagram(node *manifest.Component) string {
	source, ok := node.Props["code"].(string)
	if !ok || node.Import == nil || node.Import.Module != diagramModule {
		return ""
	}
	return "<pre><code>" + dom.Escape(source) + "</code></pre>"
}
