package markdown

import (
	"fmt"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/script"
)

// partWriter writes the JSX of one component of the page's script.
type partWriter struct {
	script *scriptWriter
	scope  *scope
	jsx    strings.Builder
	// values and slots are the data and the nodes that stay in the body, to be passed to the component.
	values []any
	slots  []*dom.Node
}

func (p *partWriter) write(node *dom.Node, outermost bool) {
	if expr, ok := node.Pending.(dom.Expression); ok {
		code := p.codeWithPartials(expr.Expr, node.Children)
		if expr.IsShown {
			code = fmt.Sprintf("%s(%s, %s)", p.script.module.Showable(), code, script.Literal(abridged(expr.Source)))
		}
		if outermost {
			p.jsx.WriteString("<>{" + code + "}</>")
		} else {
			p.jsx.WriteString("{" + code + "}")
		}
		return
	}
	name := p.tagName(node)
	p.jsx.WriteString("<" + name)
	for _, attr := range node.Attrs {
		p.writeAttribute(node, attr)
	}
	p.jsx.WriteString(">")
	children := dom.MergeText(node.Children)
	if outermost && len(children) > 0 && !p.script.anyRunsIn(children, p.scope) {
		p.jsx.WriteString("{" + script.Children + "}")
		p.slots, children = node.Children, nil
	}
	for _, child := range children {
		switch {
		case p.script.scopeToRunIn(child) == p.scope:
			p.write(child, false)
		case child.Kind == dom.Text:
			p.jsx.WriteString("{" + p.value(child.Text) + "}")
		default:
			p.jsx.WriteString("{" + p.slot(child) + "}")
		}
	}
	p.jsx.WriteString("</" + name + ">")
}

// abridged returns an expression as typed, or its start if it is long.
func abridged(source string) string {
	const limit = 80
	if runes := []rune(source); len(runes) > limit {
		source = string(runes[:limit]) + "…"
	}
	return "{" + source + "}"
}

func (p *partWriter) writeAttribute(node *dom.Node, attr dom.Attr) {
	switch expr, isExpr := attr.Value.(dom.Expression); {
	case !isExpr && node.Kind == dom.Element:
		p.jsx.WriteString(" {..." + p.value(dom.ReactProps(dom.NewElement(node.Name, []dom.Attr{attr}))) + "}")
	case !isExpr:
		p.jsx.WriteString(" {..." + p.value(map[string]any{attr.Name: attr.Value}) + "}")
	case attr.Name == "":
		p.jsx.WriteString(" {..." + p.code(expr.Expr) + "}")
	case node.Kind == dom.Element:
		p.jsx.WriteString(" " + dom.ReactName(attr.Name) + "={" + p.code(expr.Expr) + "}")
	default:
		p.jsx.WriteString(" " + attr.Name + "={" + p.code(expr.Expr) + "}")
	}
}

// tagName returns what the script calls a node's element or component.
func (p *partWriter) tagName(node *dom.Node) string {
	tag, c, root := node.Pending.(*dom.Tag), p.script.compiler, jsx.Root(node.Name)
	switch {
	case node.Kind == dom.Element || tag.Partial != 0:
	case node.Import == nil && c.moduleOf(node.Name) != "" && !c.registered[node.Name], node.Name == "Head":
		return p.script.importBuiltin(node.Name)
	default:
		p.script.define(p.scope, jsx.Uses{Free: []string{root}, Tags: []string{root}}, tag.Start)
	}
	return node.Name
}

// value passes data through the body, where the addresses in it can still be filled in.
func (p *partWriter) value(data any) string {
	p.values = append(p.values, data)
	return fmt.Sprintf("%s[%d]", script.Values, len(p.values)-1)
}

// slot passes a node through the body.
func (p *partWriter) slot(node *dom.Node) string {
	p.slots = append(p.slots, node)
	return fmt.Sprintf("%s[%d]", script.Slots, len(p.slots)-1)
}

func (p *partWriter) code(expr *jsx.Expr) string {
	p.script.define(p.scope, expr.Uses, expr.Start)
	return "(" + p.script.withSitePaths(p.scope.file, expr.Source, expr.Uses, expr.Start) + "\n)"
}

// codeWithPartials binds the name of each partial that an expression shows to its content, in a slot.
func (p *partWriter) codeWithPartials(expr *jsx.Expr, partials []*dom.Node) string {
	rest := *expr
	rest.Free = slices.DeleteFunc(slices.Clone(rest.Free), func(name string) bool {
		return slices.ContainsFunc(partials, func(partial *dom.Node) bool { return partial.Name == name })
	})
	code := p.code(&rest)
	for _, partial := range partials {
		provider, _ := p.script.scopeOf(p.script.scopes[partial.Pending.(*dom.Tag).Partial].file).Provider()
		code = fmt.Sprintf("((%s) => %s)((props) => <%[3]s {...props}>{%[4]s}</%[3]s>)", partial.Name, code, provider, p.slot(partial))
	}
	return code
}
