package dom

import "github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"

// Pending is what remains to be worked out about a node: a *Tag, an Expression or PropsChildren.
// Each names its scope by index: 0 for the page, and then one for each use of a partial.
type Pending interface{ pending() }

// Tag is pending on a node that its author wrote as a tag.
type Tag struct {
	Scope int
	// Start and End bound the start tag in its file.
	Start, End int
	// EndTag is set once the node is closed by one.
	EndTag *Tag
	// Attrs are yet to be evaluated. Those of raw HTML are on the node already.
	Attrs []jsx.Attr
	// Partial is the scope of the partial that the tag shows, or 0.
	Partial int
}

// Expression is JavaScript whose value is not known yet. It may also be the value of an attribute.
type Expression struct {
	Scope int
	*jsx.Expr
	// IsShown is set where React is to show the value, and no component can take it as data.
	IsShown bool
}

// PropsChildren is pending on the node that stands for {props.children} in a partial.
type PropsChildren struct{ Scope int }

func (*Tag) pending()          {}
func (Expression) pending()    {}
func (PropsChildren) pending() {}
