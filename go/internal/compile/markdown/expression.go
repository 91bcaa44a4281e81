package markdown

import (
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/script"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

var expressions = feature{renderers: renderers{syntax.KindExpression: whole(renderExpression)}}

func renderExpression(r *renderer, node *syntax.Expression) {
	s := r.scope
	if strings.TrimSpace(node.Source) == "props.children" {
		r.Add(dom.Node{Kind: dom.Group, Pending: dom.PropsChildren{Scope: s.index}})
		s.showsChildren = true
		s.copy.replace(node.Start, node.End, "")
		return
	}
	if text, known := r.values.textOf(s, node.Expr); known {
		// As a node, the text keeps a line break that it starts with.
		if strings.HasPrefix(text, "\n") {
			r.Add(*dom.NewText(text))
		} else {
			r.WriteText(text)
		}
		s.copy.replace(node.Start, node.End, text)
		return
	}
	pending := dom.Node{Kind: dom.Component, Name: "Expression", Pending: dom.Expression{Scope: s.index, Expr: node.Expr}}
	r.Open(pending)
	renderPartialsIn(r, node.Expr)
	r.Close(pending)
}

// resolveExpression tries again for the text of an expression, now that the table of contents is known.
// Failing that, it readies the node for the script.
func resolveExpression(r *resolver, node *dom.Node, expr dom.Expression) {
	s := r.scopes[expr.Scope]
	text, known := r.values.textOf(s, expr.Expr)
	if !known && expr.IsShown && expr.IsObject() {
		text, known = unshowable(s.file, expr.Expr), true
	}
	// Code is no part of a copy: it may hold what the page never shows.
	if s.copy.replace(expr.Start, expr.End, text); known {
		*node = *dom.NewText(text)
		return
	}
	if missing := r.files.missingIn(s.file, expr.Uses, expr.Start); missing != nil {
		node.Children = nil
		placeholder(node, "{"+expr.Source+"}", missing.written)
		return
	}
	node.Pending = expr
	s.needsProps = s.needsProps || slices.Contains(expr.Free, "props")
	node.Children = slices.DeleteFunc(node.Children, func(child *dom.Node) bool {
		tag, ok := child.Pending.(*dom.Tag)
		return !ok || tag.Partial == 0
	})
	for _, partial := range node.Children {
		r.resolveChildren(partial)
		partial.Import = r.script.scopeOf(s.file).Component("<>{" + script.Children + "}</>")
	}
}

// textOf returns what React would show for an expression, if that is known.
func (e *evaluator) textOf(s *scope, expr *jsx.Expr) (text string, known bool) {
	value := e.evaluate(s, expr)
	if value == (jsx.Unknown{}) {
		return "", false
	}
	if holdsObject(value) {
		return unshowable(s.file, expr), true
	}
	text = childText(value)
	e.files.expand(source.Size{Bytes: len(text)}, s.file, expr.Start)
	return text, true
}

// unshowable reports that React cannot show the value of an expression, and returns the expression as typed.
func unshowable(f *file, expr *jsx.Expr) string {
	f.Report(diag.ShownAsText, expr.Start, "shown as text, because its value is an object or a function",
		"Make a string of it. If it is meant as text, put it in backticks, or a backslash before it.")
	return "{" + expr.Source + "}"
}

func holdsObject(value any) bool {
	list, _ := value.([]any)
	_, isObject := unwrapModule(value).(map[string]any)
	return isObject || slices.ContainsFunc(list, holdsObject)
}

func childText(value any) string {
	if list, ok := value.([]any); ok {
		var text strings.Builder
		for i := 0; i < len(list) && text.Len() <= source.MaxTextSize; i++ {
			text.WriteString(childText(list[i]))
		}
		return text.String()
	}
	text, _ := jsx.Text(unwrapModule(value))
	return text
}
