package markdown

import (
	"regexp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
)

var head = feature{
	elements: map[string]resolveFunc{"head": resolveHead, "meta": resolveMeta},
	builtins: map[string]builtin{"Head": {module: headModule, resolve: resolveHead}},
}

const headModule = "@docusaurus/Head"

// resolveHead hands the children of a head element or a Head to the component that hoists them.
func resolveHead(r *resolver, node *dom.Node, tag authoredTag) {
	node.Kind, node.Name = dom.Component, "Head"
	node.Children = slices.DeleteFunc(dom.Ungroup(node.Children), func(child *dom.Node) bool { return child.Kind == dom.Text })
	r.importDefault(node, headModule, tag)
}

var noIndexRule = regexp.MustCompile(`(?i)\bnoindex\b|(?:^|,)\s*none\b`)

// resolveMeta notes a meta element that asks search engines to leave the page out.
func resolveMeta(r *resolver, node *dom.Node, _ authoredTag) {
	if name := strings.ToLower(node.String("name")); (name == "robots" || name == "googlebot") && noIndexRule.MatchString(node.String("content")) {
		r.summary.NoIndex = true
	}
}
