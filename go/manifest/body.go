package manifest

// Node is a part of a page body: *HTML, *Text, *Element or *Component.
//
// At the top of a body, every stretch without a component is one HTML node. Below that, an HTML
// node is always the only child of an Element, so nothing needs a wrapper, and a component's
// children are elements, text and other components.
type Node interface {
	variant
	isNode()
}

// Nodes is a list of body nodes.
type Nodes []Node

// UnmarshalJSON decodes each node by its type.
func (n *Nodes) UnmarshalJSON(data []byte) (err error) {
	*n, err = decodeVariants(data, []Node{&HTML{}, &Text{}, &Element{}, &Component{}})
	return err
}

// HTML is finished markup.
type HTML struct {
	Type tag[HTML] `json:"type"`
	HTML string    `json:"html"`
}

// Text is plain text.
type Text struct {
	Type tag[Text] `json:"type"`
	Text string    `json:"text"`
}

// Element is an HTML element that holds a component, stands beside one, or is overridden by the site.
type Element struct {
	Type tag[Element] `json:"type"`
	Tag  string       `json:"tag"`
	// Props are spelled as React spells them: className, and style as an object.
	Props    map[string]any `json:"props,omitempty"`
	Children Nodes          `json:"children,omitempty"`
}

// Component is a React component.
type Component struct {
	Type tag[Component] `json:"type"`
	// Name is the name of a built-in or registered component or, with Import, the tag as written.
	Name     string         `json:"name"`
	Import   *Import        `json:"import,omitempty"`
	Props    map[string]any `json:"props,omitempty"`
	Children Nodes          `json:"children,omitempty"`
}

// Import tells where a component comes from.
type Import struct {
	// Module is the specifier of one of the app's modules.
	Module string `json:"module"`
	// Export is "default" or a name, followed by any members: "default.Item".
	Export string `json:"export"`
}

// Heading is an entry in a table of contents.
type Heading struct {
	ID string `json:"id"`
	// Value is inline HTML, without links.
	Value string `json:"value"`
	Level int    `json:"level"`
}

func (HTML) variantName() string      { return "html" }
func (Text) variantName() string      { return "text" }
func (Element) variantName() string   { return "element" }
func (Component) variantName() string { return "component" }

func (*HTML) isNode()      {}
func (*Text) isNode()      {}
func (*Element) isNode()   {}
func (*Component) isNode() {}
