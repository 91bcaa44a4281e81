package markdown

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

var admonitions = feature{
	parser: func(options Options) goldmark.Extender { return syntax.Admonitions(options.Admonitions) },
	renderers: renderers{
		syntax.KindAdmonition:      around(renderAdmonition),
		syntax.KindAdmonitionTitle: around(renderAdmonitionTitle),
	},
	builtins: map[string]builtin{"Admonition": {module: "@theme/Admonition", resolve: ifStatic(resolveAdmonition)}},
}

// admonitionNode returns an admonition without children: a component if the site renders them itself.
func admonitionNode(c *Compiler, keyword, title, id, classes string) dom.Node {
	node := dom.Node{Kind: dom.Component, Name: "Admonition"}
	if c.overrides["Admonition"] {
		node.Set("type", keyword)
		node.SetUnlessEmpty("title", title)
		node.SetUnlessEmpty("className", classes)
	} else {
		style, known := syntax.AdmonitionStyle(keyword)
		node.Kind, node.Name = dom.Element, "div"
		node.Set("class", strings.TrimSpace("oc-admonition "+classes))
		node.Set("data-type", style)
		if !known && slices.Contains(c.options.Admonitions, keyword) {
			node.Set("data-keyword", keyword)
		}
		node.Set("role", "note")
	}
	node.SetUnlessEmpty("id", id)
	return node
}

func admonitionTitle(children ...*dom.Node) *dom.Node {
	return dom.NewElement("p", []dom.Attr{{Name: "class", Value: "oc-admonition-title"}}, children...)
}

func defaultTitle(keyword string) string {
	if m, ok := admonitionMessage(keyword); ok {
		return m.mark("")
	}
	return capitalize(keyword)
}

func renderAdmonition(r *renderer, node *syntax.Admonition, entering bool) ast.WalkStatus {
	title := r.values.plainText(r.scope, node.FirstChild())
	box := admonitionNode(r.compiler, node.Keyword, title, node.ID, strings.Join(node.Classes, " "))
	if box.Kind == dom.Element {
		box.SetUnlessEmpty("data-type", node.Style)
	}
	return r.block(entering, box)
}

func renderAdmonitionTitle(r *renderer, title *syntax.AdmonitionTitle, entering bool) ast.WalkStatus {
	if r.compiler.overrides["Admonition"] {
		return ast.WalkSkipChildren
	}
	if r.block(entering, *admonitionTitle()); entering && !title.HasChildren() {
		r.WriteText(defaultTitle(title.Parent().(*syntax.Admonition).Keyword))
	}
	return ast.WalkContinue
}

func resolveAdmonition(r *resolver, node *dom.Node, _ authoredTag) {
	keyword, title, children := cmp.Or(node.String("type"), "note"), node.String("title"), node.Children
	*node = admonitionNode(r.compiler, keyword, title, node.String("id"), node.String("className"))
	if node.Kind == dom.Element {
		node.Children = []*dom.Node{admonitionTitle(dom.NewText(cmp.Or(title, defaultTitle(keyword))))}
	}
	node.Children = append(node.Children, children...)
}
