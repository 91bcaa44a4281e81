package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// typedTag is what is pending on a node that its author typed.
type typedTag struct {
	scope  *scope
	offset int
	// attrs are as written. Those of raw HTML are on the node already.
	attrs []jsx.Attr
	// partial is the scope of the partial that the tag shows, if it does.
	partial *scope
}

func (t *typedTag) report(code diag.Code, message, hint string) {
	t.scope.file.Report(code, t.offset, message, hint)
}

// computed is an expression whose value is not known yet. It is pending on a node, or is the value
// of an attribute.
type computed struct {
	scope *scope
	*jsx.Expr
}

// childrenOf is pending on the node that stands for props.children in a partial.
type childrenOf struct{ scope *scope }

// flow writes tags that stand outside paragraphs. The space between them is mostly layout.
func (p *page) flow(node *syntax.Flow) {
	depth := 0
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if depth == 0 && syntax.IsSpace(child, p.scope.file.Source) {
			p.gapAfter(child)
			continue
		}
		if tag, ok := child.(*syntax.Tag); ok && tag.Closing {
			depth = max(depth-1, 0)
		} else if ok && !tag.SelfClosing && tag.Paired {
			depth++
		}
		p.renderNode(child)
	}
	p.gapAfter(node.LastChild())
}

// gapAfter adds a gap, unless it follows only comments, which need no tree.
func (p *page) gapAfter(node ast.Node) {
	for ; node != nil; node = node.PreviousSibling() {
		if node.Kind() != syntax.KindComment && !syntax.IsSpace(node, p.scope.file.Source) {
			p.Gap()
			return
		}
	}
}

func (p *page) tag(tag *syntax.Tag) {
	at := &typedTag{scope: p.scope, offset: tag.Start, attrs: tag.Attrs}
	node := dom.Node{Kind: dom.Element, Name: tag.Name, Authored: true, Pending: at}
	bound := p.scope.file.bindings[tag.Name]
	switch {
	case tag.Name == "":
		node.Kind = dom.Group
	case jsx.IsComponent(tag.Name):
		node.Kind = dom.Component
	default:
		node.Name = dom.ElementName(tag.Name)
	}
	isPartial := node.Kind == dom.Component && bound != nil && bound.origin == fromPartial
	if tag.Closing {
		if p.Close(node); isPartial {
			p.scope.twin.replace(tag.Start, tag.End, "")
		}
		return
	}
	p.Open(node)
	if isPartial {
		p.showPartial(bound.source, at, tag.End, p.propsOf(at))
	}
	if tag.SelfClosing && !dom.IsVoid(tag.Name) {
		p.WriteText(tag.Content)
		p.Close(node)
	}
}

func (p *page) expression(node *syntax.Expression) {
	if strings.TrimSpace(node.Source) == "props.children" {
		p.Add(dom.Node{Kind: dom.Group, Pending: childrenOf{p.scope}})
		p.scope.twin.replace(node.Start, node.End, "")
		return
	}
	expr := computed{p.scope, node.Expr}
	if text, known := p.textOf(expr); known {
		// As a node, the text keeps a line break that it starts with.
		if strings.HasPrefix(text, "\n") {
			p.Add(*dom.NewText(text))
		} else {
			p.WriteText(text)
		}
		p.scope.twin.replace(node.Start, node.End, text)
		return
	}
	pending := dom.Node{Kind: dom.Component, Name: "Expression", Pending: expr}
	p.Open(pending)
	p.showPartialsOf(node.Expr)
	p.Close(pending)
}

// textOf returns what React would show for an expression, if that is known.
func (p *page) textOf(expr computed) (text string, known bool) {
	value := p.evaluate(expr.scope, expr.Expr)
	if value == (jsx.Unknown{}) {
		return "", false
	}
	text = childText(value)
	p.expand(len(text), expr.scope.file, expr.Start)
	return text, true
}

func childText(value any) string {
	if list, ok := value.([]any); ok {
		var text strings.Builder
		for i := 0; i < len(list) && text.Len() <= maxExpansion; i++ {
			text.WriteString(childText(list[i]))
		}
		return text.String()
	}
	text, _ := jsx.Text(unwrapModule(value))
	return text
}

// unwrapModule forgives a require() that lacks its ".default".
func unwrapModule(value any) any {
	if module, ok := value.(map[string]any); ok && len(module) == 1 {
		if text, ok := module["default"].(string); ok {
			return text
		}
	}
	return value
}

func (p *page) comment(node *syntax.Comment) {
	if p.truncatesAt(node.Content) {
		p.Add(dom.Node{Kind: dom.Cut})
	}
	p.scope.twin.replace(node.Start, node.End, "")
}

// truncatesAt reports whether a comment ends the post's preview.
func (p *page) truncatesAt(comment string) bool {
	truncates := comment == "truncate" && p.input.Post && p.scope.parent == nil
	p.doc.Truncated = p.doc.Truncated || truncates
	return truncates
}

func (p *page) htmlBlock(node *ast.HTMLBlock) {
	lines := node.Lines().Sliced(0, node.Lines().Len())
	if node.HasClosure() {
		lines = append(lines[:len(lines):len(lines)], node.ClosureLine)
	}
	p.writeRawHTML(lines)
}

func (p *page) rawHTML(node *ast.RawHTML) {
	p.writeRawHTML(node.Segments.Sliced(0, node.Segments.Len()))
}

func (p *page) writeRawHTML(lines []text.Segment) {
	var html []byte
	for _, line := range lines {
		html = append(html, line.Value(p.scope.file.Source)...)
	}
	line, lineStart := 0, 0
	p.WriteAuthored(html, func(node *dom.Node, offset int) {
		for ; line+1 < len(lines) && offset >= lineStart+lines[line].Len(); line++ {
			lineStart += lines[line].Len()
		}
		node.Pending = &typedTag{scope: p.scope, offset: lines[line].Start + offset - lineStart}
		if node.Kind == dom.Group && p.truncatesAt(node.Text) {
			*node = dom.Node{Kind: dom.Cut}
		}
	})
}
