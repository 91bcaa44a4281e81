package syntax

import (
	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
)

// The kinds of the nodes that this package adds.
var (
	KindOmitted         = ast.NewNodeKind("Omitted")
	KindIndented        = ast.NewNodeKind("Indented")
	KindAdmonition      = ast.NewNodeKind("Admonition")
	KindAdmonitionTitle = ast.NewNodeKind("AdmonitionTitle")
	KindFlow            = ast.NewNodeKind("Flow")
	KindFormula         = ast.NewNodeKind("Formula")
	KindTag             = ast.NewNodeKind("Tag")
	KindExpression      = ast.NewNodeKind("Expression")
	KindComment         = ast.NewNodeKind("Comment")
	KindHeadingID       = ast.NewNodeKind("HeadingID")
	KindEmoji           = ast.NewNodeKind("Emoji")
)

// Omitted is lines that show nothing: front matter, imports, or the fences of an mdx-code-block.
type Omitted struct {
	ast.BaseBlock
	Start, End int
	// OpensPage is set for those that may precede a page's title.
	OpensPage bool
}

// Indented holds Markdown that is indented only to please the eye.
type Indented struct {
	ast.BaseBlock
	width int
}

// Admonition is a ::: block. Its first child is an AdmonitionTitle, which may be empty.
type Admonition struct {
	ast.BaseBlock
	Keyword, ID string
	Classes     []string
	colons      int
	closed      bool
	// openTags counts the tags around it.
	openTags int
	// firstInner is the first admonition within it whose closing fence could have been its own.
	firstInner *Admonition
}

// AdmonitionTitle is the title of an admonition.
type AdmonitionTitle struct{ ast.BaseBlock }

// Flow holds tags and expressions that stand outside any paragraph.
type Flow struct {
	ast.BaseBlock
	// end is the offset up to which lines belong to it, whatever they look like.
	end int
	// leadsText is set when text follows, so that it goes on as a paragraph.
	leadsText bool
}

// Formula is lines of TeX between two lines of $$. Its children are those lines, as raw text.
type Formula struct {
	ast.BaseBlock
	end int
}

// Tag is one tag.
type Tag struct {
	ast.BaseInline
	*jsx.Tag
	// Content is the text of a script, style or textarea, which then counts as self-closing.
	Content string
	// Paired is set for a start tag whose end tag is in the same paragraph or line.
	Paired bool
}

// Expression is JavaScript in braces.
type Expression struct {
	ast.BaseInline
	*jsx.Expr
}

// Comment is an HTML or JavaScript comment.
type Comment struct {
	ast.BaseInline
	Span
	// Truncates is set for the marker that ends a post's preview.
	Truncates bool
}

// HeadingID is the {#id} that ends a heading.
type HeadingID struct {
	ast.BaseInline
	// ID is as it was typed, and Parsed what Docusaurus makes of it.
	ID, Parsed string
}

// Emoji is a code such as :wave:.
type Emoji struct {
	ast.BaseInline
	Code, Glyph string
}

// Kind implements ast.Node.
func (*Omitted) Kind() ast.NodeKind { return KindOmitted }

// Kind implements ast.Node.
func (*Indented) Kind() ast.NodeKind { return KindIndented }

// Kind implements ast.Node.
func (*Admonition) Kind() ast.NodeKind { return KindAdmonition }

// Kind implements ast.Node.
func (*AdmonitionTitle) Kind() ast.NodeKind { return KindAdmonitionTitle }

// Kind implements ast.Node.
func (*Flow) Kind() ast.NodeKind { return KindFlow }

// Kind implements ast.Node.
func (*Formula) Kind() ast.NodeKind { return KindFormula }

// Kind implements ast.Node.
func (*Tag) Kind() ast.NodeKind { return KindTag }

// Kind implements ast.Node.
func (*Expression) Kind() ast.NodeKind { return KindExpression }

// Kind implements ast.Node.
func (*Comment) Kind() ast.NodeKind { return KindComment }

// Kind implements ast.Node.
func (*HeadingID) Kind() ast.NodeKind { return KindHeadingID }

// Kind implements ast.Node.
func (*Emoji) Kind() ast.NodeKind { return KindEmoji }

// Dump implements ast.Node.
func (n *Omitted) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Dump implements ast.Node.
func (n *Indented) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Dump implements ast.Node.
func (n *Admonition) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Dump implements ast.Node.
func (n *AdmonitionTitle) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Dump implements ast.Node.
func (n *Flow) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Dump implements ast.Node.
func (n *Formula) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Dump implements ast.Node.
func (n *Tag) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Dump implements ast.Node.
func (n *Expression) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Dump implements ast.Node.
func (n *Comment) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Dump implements ast.Node.
func (n *HeadingID) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Dump implements ast.Node.
func (n *Emoji) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
