package markdown

import (
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
)

var cards = feature{builtins: map[string]builtin{
	"DocCardList": {module: "@theme/DocCardList", inTheme: true, ignores: isSidebarHook, resolve: resolveCards},
}}

// isSidebarHook recognises items={useCurrentSidebarCategory().items}, which is the default anyway.
func isSidebarHook(attr jsx.Attr) bool {
	expr, ok := attr.Value.(*jsx.Expr)
	return ok && strings.TrimSpace(expr.Source) == "useCurrentSidebarCategory().items"
}

// resolveCards turns the sidebar items that a DocCardList is given into cards.
func resolveCards(r *resolver, node *dom.Node, tag authoredTag) {
	if node.Get("items") == nil {
		node.Set("items", siteCards{})
		r.summary.ListsCards = true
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
			href = r.summary.refer(HrefRef, dom.URLMark, href, tag.scope.file, tag.Start)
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
