package markdown

import (
	"fmt"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

var tabs = feature{builtins: map[string]builtin{
	"Tabs":    {module: "@theme/Tabs", inTheme: true, resolve: resolveTabs},
	"TabItem": {module: "@theme/TabItem", inTheme: true},
}}

// resolveTabs drops the space between tabs, and reports what would leave one out of reach.
func resolveTabs(r *resolver, node *dom.Node, tag authoredTag) {
	node.Children = slices.DeleteFunc(dom.Ungroup(node.Children), (*dom.Node).IsBlank)
	if node.Get("queryString") == true && node.Get("groupId") == nil {
		tag.report(diag.InvalidTabs, "queryString has no name to go by", `Add a groupId, or write queryString="name".`)
	}
	// A list of values names the tabs, and several items may then fill one.
	if node.Get("values") != nil {
		return
	}
	seen := map[string]bool{}
	for _, tab := range node.Children {
		value, ok := jsx.Text(tab.Get("value"))
		if item, isTag := r.scopes.tagOf(tab); ok && isTag && seen[value] {
			item.report(diag.InvalidTabs, fmt.Sprintf("two tabs have the value %q", value), "Give each TabItem a value of its own.")
		}
		seen[value] = seen[value] || ok
	}
}
