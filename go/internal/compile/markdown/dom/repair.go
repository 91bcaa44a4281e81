package dom

import (
	"regexp"
	"slices"
	"strings"
)

// Repair dissolves groups, and changes the tree below root into one that a browser parses back
// unchanged, so that React hydrates it without complaint. No text is lost.
func Repair(root *Node) {
	repair(root, ancestry{})
}

// ancestry is what an element's place depends on.
type ancestry struct {
	// phrasing is set where Markdown's paragraphs are best left out.
	phrasing bool
	// foreign is set within SVG and MathML.
	foreign                           bool
	link, button, form, heading, menu bool
	// item names the li, dt or dd that a new one would end.
	item string
}

func (a ancestry) enter(node *Node) ancestry {
	if node.Kind == Component {
		// What a component puts around its children is unknown, but a list is likely.
		a.item = ""
	}
	if node.Kind != Element {
		return a
	}
	name := node.Name
	a.phrasing = a.phrasing || name == "p" || name == "pre" || name == "summary" || headings[name]
	a.link = a.link || name == "a"
	a.button = a.button || name == "button"
	a.form = a.form || name == "form"
	a.heading = a.heading || headings[name]
	a.menu = a.menu || name == "select"
	a.foreign = name == "svg" || name == "math" || a.foreign && name != "foreignObject"
	switch {
	case name == "li" || name == "dt" || name == "dd":
		a.item = name
	case blocks[name] && name != "div" && name != "p" && name != "address":
		a.item = ""
	}
	return a
}

var opensTag = regexp.MustCompile(`<([A-Za-z/?])`)

// repair repairs the children of parent, and reports whether a block is among its descendants.
func repair(parent *Node, around ancestry) (holdsBlock bool) {
	if parent.Kind == Element && textElements[parent.Name] && !hasComponent(parent) {
		text := parent.TextContent()
		if around.foreign && parent.Name == "style" {
			// Within SVG a browser reads tags even in a style, so they get CSS's escape for <.
			text = opensTag.ReplaceAllString(text, `\3c $1`)
		}
		parent.Children = []*Node{NewText(text)}
		return false
	}
	around = around.enter(parent)
	parent.Children = dissolve(nil, parent.Children, around)
	if parent.Kind == Element {
		fitTable(parent)
	}
	for _, child := range parent.Children {
		if child.Kind == Element {
			child.Name = allowedName(child, parent, around)
		}
		inner := repair(child, around)
		if inner && child.Is("p") {
			child.Name = "div"
		}
		holdsBlock = holdsBlock || inner || isBlock(child)
	}
	if parent.Is("pre") && len(parent.Children) > 0 {
		// A browser drops a line break that opens a pre.
		parent.Children[0].Text = strings.TrimLeft(parent.Children[0].Text, "\n")
	}
	return holdsBlock
}

var blockComponents = setOf(`Admonition CodeBlock Details DocCardList Head Heading TOCInline TabItem Tabs head`)

// IsBlockComponent reports whether a built-in component cannot be in a paragraph.
func IsBlockComponent(name string) bool { return blockComponents[name] }

func isBlock(node *Node) bool { return blocks[node.Name] || blockComponents[node.Name] }

// dissolve appends nodes to list, putting their children in place of those that must go.
func dissolve(list, nodes []*Node, around ancestry) []*Node {
	for i, node := range nodes {
		switch {
		case node.Kind == Group, node.Kind == Element && around.excludes(node):
			list = dissolve(list, node.Children, around)
		case node.Is("p") && !node.Authored && around.phrasing:
			if i > 0 {
				list = append(list, NewText("\n"))
			}
			list = dissolve(list, node.Children, around)
		case node.Kind == Markup && (around.foreign || around.menu):
			list = append(list, NewText(node.Text))
		case node.Kind != Text || node.Text != "":
			list = append(list, node)
		}
	}
	return list
}

// excludes reports whether an element cannot be here, nor be replaced with another.
func (a ancestry) excludes(node *Node) bool {
	name := node.Name
	return unusable[name] || name[0] < 'a' || name[0] > 'z' ||
		a.link && name == "a" && (!node.Authored || a.foreign) ||
		a.foreign && IsElement(name) && !sharedWithSVG[name] ||
		a.menu && name != "option" && name != "optgroup"
}

// tableParts lists the elements that each part of a table may hold. The first wraps any others.
var tableParts = map[string][]string{
	"table":    {"tbody", "thead", "tfoot", "caption", "colgroup"},
	"thead":    {"tr"},
	"tbody":    {"tr"},
	"tfoot":    {"tr"},
	"tr":       {"td", "th"},
	"colgroup": {"col"},
}

var inTablesOnly = setOf(`caption col colgroup tbody td tfoot th thead tr`)

// fitTable adds the tbody, tr and td elements that a browser would imply or that stray content needs.
func fitTable(parent *Node) {
	allowed := tableParts[parent.Name]
	if allowed == nil {
		return
	}
	var children []*Node
	var wrapper *Node
	for _, child := range parent.Children {
		fits := child.Kind == Element && slices.Contains(allowed, child.Name) ||
			child.Kind == Cut || child.Kind == Component && (parent.Name != "table" || wrapper == nil)
		switch {
		case child.IsBlank() && wrapper == nil:
		case fits:
			children, wrapper = append(children, child), nil
		case parent.Name == "colgroup":
		case child.Is("col") && parent.Name == "table":
			children, wrapper = append(children, NewElement("colgroup", nil, child)), nil
		case wrapper == nil:
			wrapper = NewElement(allowed[0], nil, child)
			children = append(children, wrapper)
		default:
			wrapper.Children = append(wrapper.Children, child)
		}
	}
	parent.Children = children
}

// allowedName returns the name of an element, or that of a neutral one where it cannot stand.
func allowedName(node, parent *Node, around ancestry) string {
	switch name := node.Name; {
	case name == "a" && around.link, (name == "rt" || name == "rp") && !parent.Is("ruby"), name == "button" && around.button, headings[name] && around.heading:
		return "span"
	case name == "image" && !around.foreign:
		return "img"
	case name == "col" && !parent.Is("colgroup") && parent.Kind != Component:
		return "wbr"
	case inTablesOnly[name] && parent.Kind != Component && !slices.Contains(tableParts[parent.Name], name),
		name == "form" && around.form,
		name == "li" && around.item == "li",
		(name == "dt" || name == "dd") && (around.item == "dt" || around.item == "dd"):
		return "div"
	}
	return node.Name
}

func hasComponent(node *Node) bool {
	return node.Kind == Component || slices.ContainsFunc(node.Children, hasComponent)
}
