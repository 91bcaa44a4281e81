package markdown

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/icon"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
)

// components become finished HTML, which is that of their namesakes in the theme. Those are loaded
// only by a page whose script must work out a prop.
var components = feature{builtins: map[string]builtin{
	"Badge":    ofTheme(resolveBadge),
	"Button":   ofTheme(resolveButton),
	"Card":     ofTheme(resolveCard),
	"Cards":    ofTheme(resolveCardGrid),
	"FileTree": ofTheme(resolveFileTree),
	"Icon":     ofTheme(resolveIcon),
	"Steps":    ofTheme(resolveSteps),
}}

const themeModule = "@octavo/theme"

// IsThemeComponent reports whether a site's own component of this name would take the place of the theme's.
func IsThemeComponent(name string) bool { return components.builtins[name].module != "" }

func ofTheme(resolve resolveFunc) builtin {
	return builtin{module: themeModule, resolve: func(r *resolver, node *dom.Node, tag authoredTag) {
		if !slices.ContainsFunc(node.Attrs, isComputed) {
			resolve(r, node, tag)
			return
		}
		// The browser has neither the icons nor the routes.
		for i, attr := range node.Attrs {
			switch text, isText := attr.Value.(string); {
			case isText && (attr.Name == "icon" || attr.Name == "name" && node.Name == "Icon"):
				node.Attrs[i] = dom.Attr{Name: "icon", Value: map[string]any{"html": iconHTML(r, text, tag)}}
			case isText && (attr.Name == "to" || attr.Name == "href"):
				node.Attrs[i].Value = referToPage(r, text, dom.URLMark, tag)
			}
		}
	}}
}

// become makes an element of a component's node. The attributes that are left on it pass on.
func become(node *dom.Node, element, class string) {
	node.Kind, node.Name = dom.Element, element
	node.Set("class", strings.TrimSpace(class+" "+takeText(node, "className", "class")))
}

// takeText removes the spellings of a prop, and returns the first that is text or a number.
func takeText(node *dom.Node, spellings ...string) (text string) {
	for _, name := range spellings {
		if value := node.Take(name); value != nil && text == "" {
			text, _ = jsx.Text(value)
		}
	}
	return text
}

// takeChoice is takeText for a prop with a few values, of which the first is the default.
func takeChoice(node *dom.Node, tag authoredTag, choices []string, spellings ...string) string {
	value := cmp.Or(takeText(node, spellings...), choices[0])
	if !slices.Contains(choices, value) {
		tag.report(diag.InvalidComponent, fmt.Sprintf("<%s> has no %s %q", node.Name, spellings[0], value), suggest.Hint(value, choices))
		return choices[0]
	}
	return value
}

func classed(element, class string, children ...*dom.Node) *dom.Node {
	return dom.NewElement(element, []dom.Attr{{Name: "class", Value: class}}, children...)
}

func referToPage(r *resolver, address string, mark dom.MarkKind, tag authoredTag) string {
	if dom.HasMark(address) {
		return address
	}
	return r.summary.refer(LinkRef, mark, strings.TrimSpace(address), tag.scope.file, tag.Start)
}

// linkTo gives an a element its address, which may name a file as that of a Markdown link does.
func linkTo(r *resolver, link *dom.Node, address string, tag authoredTag) {
	href := referToPage(r, address, dom.LinkMark, tag)
	if !dom.HasMark(href) {
		setHref(link, escapeAddress(href))
		return
	}
	link.Set("href", href)
	resolveAnchor(r, link, tag)
}

// inline drops the paragraphs and the space that lines of their own put round a label.
func inline(nodes []*dom.Node) (label []*dom.Node) {
	for _, node := range dom.Ungroup(nodes) {
		if node.Is("p") && !node.Authored {
			label = append(append(label, node.Children...), dom.NewText("\n"))
		} else if len(label) > 0 || !node.IsBlank() {
			label = append(label, node)
		}
	}
	for len(label) > 0 && label[len(label)-1].IsBlank() {
		label = label[:len(label)-1]
	}
	return label
}

// takeLabel gives a node without children the text of a prop.
func takeLabel(node *dom.Node, spellings ...string) {
	text := takeText(node, spellings...)
	if node.Children = inline(node.Children); len(node.Children) == 0 {
		node.Children = []*dom.Node{dom.NewText(text)}
	}
}

func iconHTML(r *resolver, written string, tag authoredTag) string {
	if dom.HasMark(written) {
		return icon.Image(written)
	}
	file := tag.scope.file
	resolve := func(address string) string { return r.summary.refer(MediaRef, dom.URLMark, address, file, tag.Start) }
	return icon.HTML(written, resolve, file.At(tag.Start), file.Diagnostics)
}

// takeIcon returns the icon that a node's prop asks for, if any.
func takeIcon(r *resolver, node *dom.Node, tag authoredTag) []*dom.Node {
	html := iconHTML(r, takeText(node, "icon"), tag)
	if html == "" {
		return nil
	}
	drawing := classed("span", iconClass, &dom.Node{Kind: dom.Markup, HTML: []byte(html)})
	drawing.Set("aria-hidden", "true")
	return []*dom.Node{drawing}
}

const iconClass = "oc-icon"

func resolveIcon(r *resolver, node *dom.Node, tag authoredTag) {
	written, label := takeText(node, "name", "icon"), takeText(node, "label")
	if written != "" {
		node.Children = []*dom.Node{{Kind: dom.Markup, HTML: []byte(iconHTML(r, written, tag))}}
	} else if len(node.Children) == 0 {
		tag.report(diag.InvalidComponent, "<Icon> has no name", `Add one, such as name="rocket".`)
	}
	if size := takeText(node, "size"); size != "" {
		if strings.Trim(size, "0123456789.") == "" {
			size += "px"
		}
		addStyle(node, "fontSize", size)
	}
	if color := takeText(node, "color"); color != "" {
		addStyle(node, "color", color)
	}
	if become(node, "span", iconClass); label == "" {
		node.Set("aria-hidden", "true")
	} else {
		node.Set("role", "img")
		node.Set("aria-label", label)
	}
	tag.replaceInCopy(asMarkdownText(label))
}

func addStyle(node *dom.Node, property, value string) {
	style := map[string]any{property: value}
	written, _ := node.Get("style").(map[string]any)
	maps.Copy(style, written)
	maps.Copy(style, dom.StyleObject(node.String("style")))
	node.Set("style", style)
}

func resolveBadge(_ *resolver, node *dom.Node, tag authoredTag) {
	node.Set("data-type", takeChoice(node, tag, frontmatter.BadgeTypes, "type", "variant"))
	takeLabel(node, "text")
	become(node, "span", "oc-badge")
	tag.replaceInCopy("(" + asMarkdownText(node.TextContent()) + ")")
}

func resolveButton(r *resolver, node *dom.Node, tag authoredTag) {
	node.Set("data-variant", takeChoice(node, tag, []string{"primary", "secondary"}, "variant"))
	takeLabel(node, "label")
	node.Children = append(takeIcon(r, node, tag), node.Children...)
	if to := takeText(node, "to", "href"); to != "" {
		linkTo(r, node, to, tag)
	} else {
		tag.report(diag.InvalidComponent, "<Button> leads nowhere", `Give it an address, such as to="/docs/intro".`)
	}
	become(node, "a", "oc-button")
	tag.replaceInCopy(asMarkdownLink(node.TextContent(), node.String("href")))
}

// resolveCard makes the title the link, which the theme stretches over the card. So the text may have links of its own.
func resolveCard(r *resolver, node *dom.Node, tag authoredTag) {
	title, to, description := takeText(node, "title"), takeText(node, "to", "href"), takeText(node, "description")
	name, head := dom.NewText(title), takeIcon(r, node, tag)
	if title == "" && to != "" {
		tag.report(diag.InvalidComponent, "a <Card> that leads somewhere needs a title", "Add one. It is the text of the link.")
		name.Text = to
	}
	if to != "" {
		name = dom.NewElement("a", nil, name)
		name.SetUnlessEmpty("target", takeText(node, "target"))
		linkTo(r, name, to, tag)
	}
	var lead []string
	if title = name.TextContent(); title != "" {
		head, lead = append(head, dom.NewElement("strong", nil, name)), []string{"**" + asMarkdownLink(title, name.String("href")) + "**"}
	}
	text := node.Children
	if description != "" {
		text, lead = slices.Insert(text, 0, dom.NewElement("p", nil, dom.NewText(description))), append(lead, asMarkdownText(description))
	}
	if node.Children = nil; len(head) > 0 {
		node.Children = []*dom.Node{classed("p", "oc-card-title", head...)}
	}
	if len(text) > 0 {
		node.Children = append(node.Children, dom.NewElement("div", nil, text...))
	}
	become(node, "div", cardClass)
	tag.unwrapInCopy(strings.Join(lead, "\n\n"))
}

const cardClass = "oc-card"

// resolveCardGrid takes cards out of the paragraph that they make when each is on one line.
func resolveCardGrid(_ *resolver, node *dom.Node, tag authoredTag) {
	isCard := func(child *dom.Node) bool { return child.Kind == dom.Component || child.Is("div") }
	var cells []*dom.Node
	for _, child := range dom.Ungroup(node.Children) {
		if child.Is("p") && !child.Authored && slices.ContainsFunc(child.Children, isCard) {
			cells = append(cells, child.Children...)
		} else {
			cells = append(cells, child)
		}
	}
	node.Children = slices.DeleteFunc(cells, (*dom.Node).IsBlank)
	become(node, "div", "oc-card-grid")
	tag.unwrapInCopy("")
}

func resolveSteps(_ *resolver, node *dom.Node, tag authoredTag) {
	if !mayHoldList(node, "ol") {
		tag.report(diag.InvalidComponent, "<Steps> has no numbered list in it", "Start each step with a number, as in 1.")
	}
	become(node, "div", "oc-steps")
	tag.unwrapInCopy("")
}

// mayHoldList reports whether a list, or something that may render one, is a child of a node.
func mayHoldList(node *dom.Node, list string) bool {
	return slices.ContainsFunc(dom.Ungroup(node.Children), func(child *dom.Node) bool { return child.Is(list) || child.Kind == dom.Component })
}
