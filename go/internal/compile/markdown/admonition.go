package markdown

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

const admonitionTitleClass = "oc-admonition-title"

// admonitionNode returns an admonition without children: a component if the site renders them itself.
func (p *page) admonitionNode(keyword, title, id, classes string) dom.Node {
	node := dom.Node{Kind: dom.Component, Name: "Admonition"}
	if p.compiler.overrides["Admonition"] {
		node.Set("type", keyword)
		setUnlessEmpty(&node, "title", title)
		setUnlessEmpty(&node, "className", classes)
	} else {
		look, known := syntax.AdmonitionLook(keyword)
		node.Kind, node.Name = dom.Element, "div"
		node.Set("class", strings.TrimSpace("oc-admonition "+classes))
		node.Set("data-type", look)
		if !known && slices.Contains(p.compiler.options.Admonitions, keyword) {
			node.Set("data-keyword", keyword)
		}
		node.Set("role", "note")
	}
	setUnlessEmpty(&node, "id", id)
	return node
}

func setUnlessEmpty(node *dom.Node, name, value string) {
	if value != "" {
		node.Set(name, value)
	}
}

func defaultTitle(keyword string) string { return strings.ToUpper(keyword[:1]) + keyword[1:] }

func (p *page) admonition(source *syntax.Admonition, entering bool) ast.WalkStatus {
	node := p.admonitionNode(source.Keyword, p.plainText(source.FirstChild()), source.ID, strings.Join(source.Classes, " "))
	switch {
	case node.Kind == dom.Element:
		p.enclose(entering, strings.TrimSuffix(dom.HTML(&node), "</div>"), "</div>\n")
	case entering:
		p.Open(node)
	default:
		p.Close(node)
	}
	return ast.WalkContinue
}

func (p *page) admonitionTitle(title *syntax.AdmonitionTitle, entering bool) ast.WalkStatus {
	if p.compiler.overrides["Admonition"] {
		return ast.WalkSkipChildren
	}
	if p.enclose(entering, `<p class="`+admonitionTitleClass+`">`, "</p>\n"); entering && !title.HasChildren() {
		p.WriteText(defaultTitle(title.Parent().(*syntax.Admonition).Keyword))
	}
	return ast.WalkContinue
}

// resolveAdmonition gives a typed Admonition the markup of a ::: block.
func (p *page) resolveAdmonition(node *dom.Node, _ *typedTag) {
	keyword, title, children := cmp.Or(node.String("type"), "note"), node.String("title"), node.Children
	*node = p.admonitionNode(keyword, title, node.String("id"), node.String("className"))
	if node.Kind == dom.Element {
		node.Children = []*dom.Node{dom.NewElement("p", []dom.Attr{{Name: "class", Value: admonitionTitleClass}},
			dom.NewText(cmp.Or(title, defaultTitle(keyword))))}
	}
	node.Children = append(node.Children, children...)
}
