package markdown

import (
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// scope is one use of a file: as the page, or by one tag of a partial.
type scope struct {
	file   *file
	parent *scope
	// index is its place among the scopes. That of the page is 0.
	index int
	// props is a map, or jsx.Unknown. needsProps is set once the script must be given them.
	props      any
	needsProps bool
	// children are those of the partial's tag, and showsChildren is set once the file has shown them.
	children      []*dom.Node
	showsChildren bool
	// openPartials holds the start tags of partials whose end tags are yet to be rendered.
	openPartials []*dom.Tag
	// The headings of the file are those of the page from firstHeading up to endHeading.
	firstHeading, endHeading int
	copy                     *markdownCopy
}

func newScope(f *file, parent *scope, index int, props any) *scope {
	return &scope{file: f, parent: parent, index: index, props: props, copy: newCopy(f)}
}

// scopes holds those of a page, which the nodes of its tree name by index.
type scopes []*scope

// tagOf returns the tag that a node was written as, if it was.
func (s scopes) tagOf(node *dom.Node) (authoredTag, bool) {
	tag, ok := node.Pending.(*dom.Tag)
	if !ok {
		return authoredTag{}, false
	}
	return authoredTag{tag, s[tag.Scope]}, true
}

// authoredTag is a tag with the scope that it is in.
type authoredTag struct {
	*dom.Tag
	scope *scope
}

func (t authoredTag) report(code diag.Code, message, hint string) {
	t.scope.file.Report(code, t.Start, message, hint)
}

// binding returns what the tag's file has imported or exported under a name such as "Tabs.Item", or nil.
func (t authoredTag) binding(name string) *binding { return t.scope.file.bindings[jsx.Root(name)] }
