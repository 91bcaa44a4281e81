package markdown

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// themeRenders holds the built-ins that stay components. The others become plain HTML.
var themeRenders = setOf([]string{"DocCardList", "TOCInline", "TabItem", "Tabs", "ThemedImage"})

func (p *page) resolveBuiltin(name string, node *dom.Node, at *typedTag) {
	node.Name = name
	switch name {
	case "Details":
		p.resolveDetails(node, at)
	case "Head":
		p.resolveHead(node, at)
	case "IdealImage":
		node.Kind, node.Name, node.Children = dom.Element, "img", nil
		node.Set("src", node.Take("img"))
		node.Set("loading", "lazy")
		p.resolveMedia(node, at)
	case "ThemedImage":
		if sources, ok := node.Get("sources").(map[string]any); ok {
			sources = maps.Clone(sources)
			for _, mode := range []string{"light", "dark"} {
				if address, ok := sources[mode].(string); ok {
					sources[mode] = p.referToMedia(address, at)
				}
			}
			node.Set("sources", sources)
		}
	case "DocCardList":
		p.resolveCards(node, at)
	case "Tabs":
		node.Children = slices.DeleteFunc(dom.Ungroup(node.Children), (*dom.Node).IsBlank)
		checkTabs(node, at)
	case "TOCInline":
		if node.Get("toc") == nil {
			node.Set("toc", p.tocOf(at.scope))
		}
	}
	// With a computed prop, the rest are left to their stand-ins in the page's script.
	if slices.ContainsFunc(node.Attrs, isComputed) {
		return
	}
	switch name {
	case "Admonition":
		p.resolveAdmonition(node, at)
	case "CodeBlock":
		if !slices.ContainsFunc(dom.Ungroup(node.Children), func(child *dom.Node) bool { return child.Kind == dom.Component }) {
			p.resolveCodeBlock(node, at)
		} else {
			node.Import = &manifest.Import{Module: builtinModules[name], Export: "default"}
			p.needModule(node.Import.Module, at.scope.file, at.offset)
		}
	case "Heading":
		p.resolveHeading(node)
	case "Link":
		node.Kind, node.Name = dom.Element, "a"
		if to := node.Take("to"); to != nil {
			node.Set("href", to)
		}
		for _, prop := range []string{"autoAddBaseUrl", "isNavLink", "activeClassName", "data-noBrokenLinkCheck"} {
			node.Take(prop)
		}
		p.resolveAnchor(node, at)
	}
}

func isComputed(attr dom.Attr) bool {
	_, ok := attr.Value.(computed)
	return ok
}

func (p *page) resolveHeading(node *dom.Node) {
	node.Kind, node.Name = dom.Element, "h2"
	if name, _ := node.Take("as").(string); dom.IsHeading(name) {
		node.Name = name
	}
	if id := node.String("id"); node.Name == "h1" {
		node.Take("id")
	} else if id != "" {
		start := p.Len()
		p.WriteString(hashLink(id, node.TextContent()))
		node.Children = append(node.Children, p.build(start).Root)
	}
}

// resolveDetails gives a details element or a Details its summary.
func (p *page) resolveDetails(node *dom.Node, at *typedTag) {
	node.Children = dom.Ungroup(node.Children)
	summary := dom.NewElement("summary", nil, dom.NewText("Details"))
	if i := slices.IndexFunc(node.Children, func(child *dom.Node) bool { return child.Is("summary") }); i >= 0 {
		summary = node.Children[i]
		node.Children = slices.Delete(node.Children, i, i+1)
	}
	switch given := node.Take("summary").(type) {
	case string:
		summary.Children[0] = dom.NewText(given)
	case computed:
		summary = &dom.Node{Kind: dom.Component, Name: "Expression", Pending: given}
		if !strings.HasPrefix(strings.TrimLeft(given.Source, "( \n"), "<summary") {
			summary = dom.NewElement("summary", nil, summary)
		}
	}
	if p.compiler.overrides["Details"] && summary.Kind == dom.Element {
		node.Kind, node.Name, node.Pending = dom.Component, "Details", at
		node.Set("summary", collapseSpace(summary.TextContent()))
		return
	}
	node.Kind, node.Name = dom.Element, "details"
	node.Children = slices.Insert(node.Children, 0, summary)
}

// resolveHead hands the children of a head element or a Head to the component that hoists them.
func (p *page) resolveHead(node *dom.Node, at *typedTag) {
	node.Kind, node.Name = dom.Component, "Head"
	node.Import = &manifest.Import{Module: builtinModules["Head"], Export: "default"}
	node.Children = slices.DeleteFunc(dom.Ungroup(node.Children), func(child *dom.Node) bool { return child.Kind == dom.Text })
	p.needModule(node.Import.Module, at.scope.file, at.offset)
}

var noIndexRule = regexp.MustCompile(`(?i)\bnoindex\b|(?:^|,)\s*none\b`)

// forbidsIndexing reports whether a meta element asks search engines to leave the page out.
func forbidsIndexing(meta *dom.Node) bool {
	name := strings.ToLower(meta.String("name"))
	return (name == "robots" || name == "googlebot") && noIndexRule.MatchString(meta.String("content"))
}

// withoutSidebarHook drops items={useCurrentSidebarCategory().items}, which is the default anyway.
func withoutSidebarHook(at *typedTag) *typedTag {
	plain := *at
	plain.attrs = slices.DeleteFunc(slices.Clone(at.attrs), func(attr jsx.Attr) bool {
		expr, ok := attr.Value.(*jsx.Expr)
		return ok && strings.TrimSpace(expr.Source) == "useCurrentSidebarCategory().items"
	})
	return &plain
}

// resolveCards turns the sidebar items that a DocCardList is given into cards.
func (p *page) resolveCards(node *dom.Node, at *typedTag) {
	if node.Get("items") == nil {
		node.Set("items", siteCards{})
		p.doc.ListsCards = true
	}
	items, ok := node.Get("items").([]any)
	if !ok {
		return
	}
	cards := []any{}
	for _, item := range items {
		item, _ := item.(map[string]any)
		label, _ := jsx.Text(item["label"])
		href, _ := item["href"].(string)
		if !dom.HasMark(href) {
			href = p.refer(HrefRef, dom.URLMark, href, at.scope.file, at.offset)
		}
		card := map[string]any{"label": label, "href": href}
		if description, ok := item["description"].(string); ok {
			card["description"] = description
		}
		if members, ok := item["items"].([]any); ok {
			card["count"] = len(members)
		}
		cards = append(cards, card)
	}
	node.Set("items", cards)
}

// checkTabs reports what would leave a tab out of reach.
func checkTabs(node *dom.Node, at *typedTag) {
	if node.Get("queryString") == true && node.Get("groupId") == nil {
		at.report(diag.InvalidTabs, "queryString has no name to go by", `Add a groupId, or write queryString="name".`)
	}
	// A list of values names the tabs, and several items may then fill one.
	if node.Get("values") != nil {
		return
	}
	seen := map[string]bool{}
	for _, tab := range node.Children {
		value, ok := jsx.Text(tab.Get("value"))
		if typed, isTyped := tab.Pending.(*typedTag); ok && isTyped && seen[value] {
			typed.report(diag.InvalidTabs, fmt.Sprintf("two tabs have the value %q", value), "Give each TabItem a value of its own.")
		}
		seen[value] = seen[value] || ok
	}
}
