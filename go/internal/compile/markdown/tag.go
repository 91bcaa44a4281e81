package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// typedTag is what is pending on a node that its author typed.
type typedTag struct {
	scope       *scope
	offset, end int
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
	// isShown is set where React is to show the value, and no component can take it as data.
	isShown bool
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
	at := &typedTag{scope: p.scope, offset: tag.Start, end: tag.End, attrs: tag.Attrs}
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
			p.closePartial(tag)
		}
		return
	}
	p.Open(node)
	if isPartial {
		p.showPartial(bound.source, at, p.propsOf(at))
		if !tag.SelfClosing {
			p.scope.openPartials = append(p.scope.openPartials, at)
		}
	}
	if tag.SelfClosing && !dom.IsVoid(tag.Name) {
		p.WriteText(tag.Content)
		p.Close(node)
	}
}

// closePartial takes the end tag of a partial out of the copy, with any children that it does not show.
func (p *page) closePartial(tag *syntax.Tag) {
	start := tag.Start
	if last := len(p.scope.openPartials) - 1; last >= 0 {
		at := p.scope.openPartials[last]
		if p.scope.openPartials = p.scope.openPartials[:last]; at.partial == nil || !at.partial.showsChildren {
			start = at.end
		}
	}
	p.scope.twin.replace(start, tag.End, "")
}

func (p *page) expression(node *syntax.Expression) {
	if strings.TrimSpace(node.Source) == "props.children" {
		p.Add(dom.Node{Kind: dom.Group, Pending: childrenOf{p.scope}})
		p.scope.showsChildren = true
		p.scope.twin.replace(node.Start, node.End, "")
		return
	}
	expr := computed{scope: p.scope, Expr: node.Expr}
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
	if holdsObject(value) {
		return expr.asText(), true
	}
	text = childText(value)
	p.expand(len(text), expr.scope.file, expr.Start)
	return text, true
}

// asText reports that React cannot show the value of an expression, and returns the expression as typed.
func (c computed) asText() string {
	c.scope.file.Report(diag.ShownAsText, c.Start, "shown as text, because its value is an object or a function",
		"Make a string of it. If it is meant as text, put it in backticks, or a backslash before it.")
	return "{" + c.Source + "}"
}

func holdsObject(value any) bool {
	list, _ := value.([]any)
	_, isObject := unwrapModule(value).(map[string]any)
	return isObject || slices.ContainsFunc(list, holdsObject)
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
	if node.Truncates && p.truncates() {
		p.Add(dom.Node{Kind: dom.Cut})
	}
}

// truncates reports whether a truncate marker here ends a preview.
func (p *page) truncates() bool {
	truncates := p.input.Post && p.scope.parent == nil
	p.doc.Truncated = p.doc.Truncated || truncates
	return truncates
}

func (p *page) rawHTML(node ast.Node) {
	raw := p.scope.file.RawHTML(node)
	p.WriteAuthored(raw.Text, func(node *dom.Node, start, end int) {
		at := &typedTag{scope: p.scope, offset: raw.Offset(start), end: raw.Offset(end-1) + 1}
		if node.Kind != dom.Group {
			node.Pending = at
			return
		}
		p.scope.twin.replace(at.offset, at.end, "")
		if syntax.IsTruncateMarker(raw.Text[start:end]) && p.truncates() {
			node.Kind = dom.Cut
		}
	})
}
