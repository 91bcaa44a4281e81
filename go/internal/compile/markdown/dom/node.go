// Package dom is the tree of a page that mixes Markdown with tags. It pairs the tags, repairs what a
// browser would rearrange, and writes the result as manifest nodes.
package dom

import (
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/manifest"
)

// Kind tells what a node is.
type Kind uint8

// The kinds of node. A Group is only its children, and Cut is where a preview ends. Markup is
// text that a tool, such as the highlighter, has given inline HTML.
const (
	Text Kind = iota
	Element
	Component
	Group
	Cut
	Markup
)

// Node is a part of the tree.
type Node struct {
	Kind Kind
	// Name is that of an element or component, and Text the content of a text node.
	Name, Text string
	// HTML is how a Markup node shows its Text.
	HTML     []byte
	Import   *manifest.Import
	Attrs    []Attr
	Children []*Node
	// Authored is set for a tag that the author wrote, rather than made from Markdown.
	Authored bool
	Pending  Pending
}

// Attr is an attribute, spelled for either HTML or React. Its value is data that JSON can hold.
type Attr struct {
	Name  string
	Value any
}

// NewText returns a text node.
func NewText(text string) *Node { return &Node{Kind: Text, Text: text} }

// NewElement returns an element.
func NewElement(name string, attrs []Attr, children ...*Node) *Node {
	return &Node{Kind: Element, Name: name, Attrs: attrs, Children: children}
}

// Is reports whether n is an element of that name.
func (n *Node) Is(name string) bool { return n.Kind == Element && n.Name == name }

// Get returns the value of an attribute, or nil.
func (n *Node) Get(name string) any {
	for _, attr := range n.Attrs {
		if attr.Name == name {
			return attr.Value
		}
	}
	return nil
}

// String returns the value of an attribute if that is a string.
func (n *Node) String(name string) string {
	text, _ := n.Get(name).(string)
	return text
}

// Set adds or replaces an attribute.
func (n *Node) Set(name string, value any) {
	if i := slices.IndexFunc(n.Attrs, func(a Attr) bool { return a.Name == name }); i >= 0 {
		n.Attrs[i].Value = value
		return
	}
	n.Attrs = append(n.Attrs, Attr{name, value})
}

// SetUnlessEmpty adds or replaces an attribute, if there is a value for it.
func (n *Node) SetUnlessEmpty(name, value string) {
	if value != "" {
		n.Set(name, value)
	}
}

// Take removes an attribute and returns its value, or nil.
func (n *Node) Take(name string) any {
	value := n.Get(name)
	n.Attrs = slices.DeleteFunc(n.Attrs, func(a Attr) bool { return a.Name == name })
	return value
}

// Walk calls visit for n and its descendants, in order.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}

// TextContent returns the text within n.
func (n *Node) TextContent() string {
	var text strings.Builder
	n.Walk(func(node *Node) { text.WriteString(node.Text) })
	return text.String()
}

// Clone returns a deep copy.
func (n *Node) Clone() *Node {
	clone, _ := n.copy(false)
	return clone
}

// UpToCut returns a deep copy of what precedes the first Cut.
func (n *Node) UpToCut() *Node {
	clone, _ := n.copy(true)
	return clone
}

func (n *Node) copy(stopAtCut bool) (clone *Node, stopped bool) {
	clone = new(*n)
	clone.Attrs, clone.Children = slices.Clone(n.Attrs), nil
	for _, child := range n.Children {
		if stopAtCut && child.Kind == Cut {
			return clone, true
		}
		child, stopped = child.copy(stopAtCut)
		if clone.Children = append(clone.Children, child); stopped {
			break
		}
	}
	return clone, stopped
}

// IsBlank reports whether n is text with nothing but white space.
func (n *Node) IsBlank() bool {
	return n.Kind == Text && strings.Trim(n.Text, " \t\n") == ""
}

// Ungroup returns nodes with each Group replaced by its children.
func Ungroup(nodes []*Node) []*Node { return dissolve(nil, nodes, ancestry{}) }
