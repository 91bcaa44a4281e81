package dom

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/manifest"
)

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\x00", "\uFFFD")

// Escape makes text safe as HTML text or as an attribute's value in double quotes.
func Escape(text string) string { return escaper.Replace(text) }

// HTML writes nodes as HTML. Components are reduced to their children.
func HTML(nodes ...*Node) string {
	var out strings.Builder
	for _, node := range nodes {
		node.writeHTML(&out)
	}
	return out.String()
}

func (n *Node) writeHTML(out *strings.Builder) {
	if n.Kind != Element {
		out.WriteString(Escape(n.Text))
		for _, child := range n.Children {
			child.writeHTML(out)
		}
		return
	}
	writeStartTag(out, n.Name, n.Attrs)
	if !voidElements[n.Name] {
		n.writeInside(out)
		out.WriteString("</" + n.Name + ">")
	}
}

var endsRawText = regexp.MustCompile(`(?i)<(/script|/style|script)`)

func (n *Node) writeInside(out *strings.Builder) {
	if rawTextElements[n.Name] {
		// Within a string, the backslash changes nothing but hides the markup from HTML.
		out.WriteString(endsRawText.ReplaceAllString(n.TextContent(), `<\$1`))
		return
	}
	for _, child := range n.Children {
		child.writeHTML(out)
	}
}

func writeStartTag(out *strings.Builder, name string, attrs []Attr) {
	out.WriteString("<" + name)
	for _, attr := range attrs {
		if name, value, ok := htmlAttribute(attr); ok {
			out.WriteString(" " + name + `="` + Escape(value) + `"`)
		}
	}
	out.WriteByte('>')
}

// Tags returns the tags around the children of a manifest element.
func Tags(element *manifest.Element) (start, end string) {
	var attrs []Attr
	for _, name := range slices.Sorted(maps.Keys(element.Props)) {
		attrs = append(attrs, Attr{name, element.Props[name]})
	}
	var out strings.Builder
	if writeStartTag(&out, element.Tag, attrs); voidElements[element.Tag] {
		return out.String(), ""
	}
	return out.String(), "</" + element.Tag + ">"
}

// Body writes a repaired tree as a page body. Elements that overrides names are always nodes.
func Body(root *Node, overrides map[string]bool) manifest.Nodes {
	w := bodyWriter{live: map[*Node]bool{}, overrides: overrides}
	w.findLive(root)
	body := manifest.Nodes{}
	for nodes := root.Children; len(nodes) > 0; {
		stretch := slices.IndexFunc(nodes, func(node *Node) bool { return w.live[node] })
		if stretch < 0 {
			stretch = len(nodes)
		}
		if stretch == 0 {
			body, nodes = append(body, w.node(nodes[0])), nodes[1:]
			continue
		}
		if html := HTML(nodes[:stretch]...); strings.Trim(html, " \n") != "" {
			body = append(body, &manifest.HTML{HTML: html})
		} else if html != "" && len(body) > 0 && stretch < len(nodes) {
			// The space between two components, which may be inline, needs no element around it.
			body = append(body, &manifest.Text{Text: "\n"})
		}
		nodes = nodes[stretch:]
	}
	return body
}

type bodyWriter struct {
	// live holds the nodes that React must render, and their ancestors.
	live      map[*Node]bool
	overrides map[string]bool
}

func (w bodyWriter) findLive(node *Node) bool {
	live := node.Kind == Component || node.Kind == Element && w.overrides[node.Name] && !node.IsFurniture()
	for _, child := range node.Children {
		live = w.findLive(child) || live
	}
	if live {
		w.live[node] = true
	}
	return live
}

// IsFurniture reports whether n is the link beside a heading, which is no part of the content.
func (n *Node) IsFurniture() bool { return n.Is("a") && n.Get("class") == "oc-hash" }

func (w bodyWriter) node(node *Node) manifest.Node {
	if node.Kind == Component {
		component := &manifest.Component{Name: node.Name, Import: node.Import, Children: w.children(node)}
		if len(node.Attrs) > 0 {
			component.Props = make(map[string]any, len(node.Attrs))
		}
		for _, attr := range node.Attrs {
			component.Props[attr.Name] = attr.Value
		}
		return component
	}
	element := &manifest.Element{Tag: node.Name, Props: ReactProps(node)}
	onlyText := !slices.ContainsFunc(node.Children, func(child *Node) bool { return child.Kind != Text })
	if w.live[node] || onlyText {
		element.Children = w.children(node)
		return element
	}
	var inside strings.Builder
	node.writeInside(&inside)
	element.Children = manifest.Nodes{&manifest.HTML{HTML: inside.String()}}
	return element
}

func (w bodyWriter) children(parent *Node) (nodes manifest.Nodes) {
	for _, child := range MergeText(parent.Children) {
		if child.Kind == Text {
			nodes = append(nodes, &manifest.Text{Text: child.Text})
		} else {
			nodes = append(nodes, w.node(child))
		}
	}
	return nodes
}

// MergeText returns nodes as React will get them: with neighbouring text joined, and no Cut.
func MergeText(nodes []*Node) (merged []*Node) {
	var text strings.Builder
	flush := func() {
		if text.Len() > 0 {
			merged = append(merged, NewText(text.String()))
			text.Reset()
		}
	}
	for _, node := range nodes {
		if node.Kind == Text || node.Kind == Cut {
			text.WriteString(node.Text)
			continue
		}
		flush()
		merged = append(merged, node)
	}
	flush()
	return merged
}
