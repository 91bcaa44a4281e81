package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/tool/slug"
	"github.com/octavo-docs/octavo/go/manifest"
)

var headings = feature{
	renderers: renderers{ast.KindHeading: around(renderHeading)},
	builtins: map[string]builtin{
		"Heading":   {module: "@theme/Heading", resolve: ifStatic(resolveHeading)},
		"TOCInline": {module: "@theme/TOCInline", inTheme: true, resolve: resolveTOCInline},
	},
}

// hashLink returns the link that ends a heading, and leads to it.
func hashLink(id, text string) *dom.Node {
	return dom.NewElement("a", []dom.Attr{
		{Name: "class", Value: dom.HashLinkClass}, {Name: "href", Value: "#" + id}, {Name: "aria-label", Value: headingLinkMessage.mark(withoutMessages(collapseSpace(text)))},
	})
}

var headingNames = [...]string{1: "h1", "h2", "h3", "h4", "h5", "h6"}

func renderHeading(r *renderer, node *ast.Heading, entering bool) ast.WalkStatus {
	// A post's title is shown above its date and authors.
	if node == r.title && r.isPost {
		return ast.WalkSkipChildren
	}
	summary, element := r.summary, dom.Node{Kind: dom.Element, Name: headingNames[node.Level]}
	addPluginAttributes(r, &element, node)
	switch {
	case node.Level == 1:
		summary.OwnTitle = summary.OwnTitle || len(summary.HeadingIDs) == 0 && !r.isPost
	case entering:
		id := headingID(r, node)
		summary.HeadingIDs = append(summary.HeadingIDs, id)
		element.SetUnlessEmpty("id", id)
		r.Open(element)
		if alias := r.scope.file.HeadingAliases[node]; alias != "" && id == r.scope.file.HeadingIDs[node] {
			r.Add(*dom.NewElement("span", []dom.Attr{{Name: "id", Value: alias}}))
		}
		r.headingStart = r.Len()
		return ast.WalkContinue
	default:
		if id := summary.HeadingIDs[len(summary.HeadingIDs)-1]; id != "" {
			summary.Headings = append(summary.Headings, manifest.Heading{ID: id, Value: tocValue(r), Level: node.Level})
			r.Add(*hashLink(id, r.values.plainText(r.scope, node)))
		}
	}
	return r.block(entering, element)
}

// headingID returns the id that Docusaurus gives a heading. That counts repeats file by file, so a
// partial's heading may need a higher count here. The page's own ids never change.
func headingID(r *renderer, node *ast.Heading) string {
	id := r.scope.file.HeadingIDs[node]
	if r.scope.parent == nil || id == "" {
		return id
	}
	if r.ids == nil {
		r.ids = slug.New()
		own := map[string]bool{}
		for heading, id := range r.scopes[0].file.HeadingIDs {
			if heading.Level > 1 && !own[id] {
				own[r.ids.Unique(id)] = true
			}
		}
	}
	return r.ids.Unique(id)
}

var tocElements = setOf(strings.Fields("b code del em i kbd mark s small strong sub sup u var"))

// tocValue returns the heading being rendered as a table of contents shows it.
func tocValue(r *renderer) string {
	html := string(r.Bytes()[r.headingStart:])
	if !dom.HasMark(html) && !strings.Contains(html, "<a ") && !strings.Contains(html, "<img ") {
		return html
	}
	root := r.tree(r.headingStart).Root
	root.Walk(func(node *dom.Node) {
		if isFormula(node) {
			*node = dom.Node{Kind: dom.Markup, HTML: []byte(dom.HTML(node))}
		} else if node.Kind != dom.Text && !tocElements[node.Name] {
			node.Kind = dom.Group
		}
		node.Attrs = nil
	})
	return strings.TrimSpace(Links{}.fill(dom.HTML(root), inText))
}

func resolveHeading(_ *resolver, node *dom.Node, _ authoredTag) {
	node.Kind, node.Name = dom.Element, "h2"
	if name, _ := node.Take("as").(string); dom.IsHeading(name) {
		node.Name = name
	}
	if id := node.String("id"); node.Name == "h1" {
		node.Take("id")
	} else if id != "" {
		node.Children = append(node.Children, hashLink(id, node.TextContent()))
	}
}

func resolveTOCInline(r *resolver, node *dom.Node, tag authoredTag) {
	if node.Get("toc") == nil {
		node.Set("toc", r.values.tocOf(tag.scope))
	}
}
