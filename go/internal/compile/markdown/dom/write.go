package dom

import (
	"bytes"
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
	var out bytes.Buffer
	for _, node := range nodes {
		node.writeHTML(&out)
	}
	return out.String()
}

func (n *Node) writeHTML(out *bytes.Buffer) {
	if n.Kind == Markup {
		out.Write(n.HTML)
		return
	}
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
		writeEndTag(out, n.Name)
	}
}

var endsRawText = regexp.MustCompile(`(?i)<(/script|/style|script)`)

func (n *Node) writeInside(out *bytes.Buffer) {
	if rawTextElements[n.Name] {
		// Within a string, the backslash changes nothing but hides the markup from HTML.
		out.WriteString(endsRawText.ReplaceAllString(n.TextContent(), `<\$1`))
		return
	}
	for _, child := range n.Children {
		child.writeHTML(out)
	}
}

func writeStartTag(out *bytes.Buffer, name string, attrs []Attr) {
	out.WriteByte('<')
	out.WriteString(name)
	for _, attr := range attrs {
		if name, value, ok := htmlAttribute(attr); ok {
			for _, part := range [...]string{" ", name, `="`, Escape(value), `"`} {
				out.WriteString(part)
			}
		}
	}
	out.WriteByte('>')
}

func writeEndTag(out *bytes.Buffer, name string) {
	out.WriteString("</")
	out.WriteString(name)
	out.WriteByte('>')
}

// Tags returns the tags around the children of a manifest element.
func Tags(element *manifest.Element) (start, end string) {
	var attrs []Attr
	for _, name := range slices.Sorted(maps.Keys(element.Props)) {
		attrs = append(attrs, Attr{name, element.Props[name]})
	}
	var out bytes.Buffer
	if writeStartTag(&out, element.Tag, attrs); voidElements[element.Tag] {
		return out.String(), ""
	}
	return out.String(), "</" + element.Tag + ">"
}

// Body writes a repaired tree as a page body. Elements that overrides names are always nodes.
func Body(root *Node, overrides map[string]bool) manifest.Nodes {
	w := bodyWriter{inReact: map[*Node]bool{}, overrides: overrides}
	w.findReactNodes(root)
	body := manifest.Nodes{}
	for nodes := root.Children; len(nodes) > 0; {
		stretch := slices.IndexFunc(nodes, func(node *Node) bool { return w.inReact[node] })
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
	// inReact holds the nodes that React must render, and their ancestors.
	inReact   map[*Node]bool
	overrides map[string]bool
}

func (w bodyWriter) findReactNodes(node *Node) bool {
	inReact := node.Kind == Component || node.Kind == Element && w.overrides[node.Name] && !node.IsHashLink()
	for _, child := range node.Children {
		inReact = w.findReactNodes(child) || inReact
	}
	if inReact {
		w.inReact[node] = true
	}
	return inReact
}

// HashLinkClass marks the link beside a heading, which is no part of the content.
const HashLinkClass = "oc-hash"

// IsHashLink reports whether n is such a link.
func (n *Node) IsHashLink() bool { return n.Is("a") && n.Get("class") == HashLinkClass }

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
	if w.inReact[node] || onlyText {
		element.Children = w.children(node)
		return element
	}
	var inside bytes.Buffer
	node.writeInside(&inside)
	element.Children = manifest.Nodes{&manifest.HTML{HTML: inside.String()}}
	return element
}

func (w bodyWriter) children(parent *Node) (nodes manifest.Nodes) {
	for _, child := range MergeText(parent.Children) {
		switch child.Kind {
		case Text:
			nodes = append(nodes, &manifest.Text{Text: child.Text})
		case Markup:
			// The app renders the parent itself, and expects children. Inline HTML is never too deep.
			parsed, _ := Parse(child.HTML)
			nodes = append(nodes, w.children(&Node{Children: parsed})...)
		default:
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
