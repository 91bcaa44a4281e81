package markdown

import (
	"fmt"
	"maps"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// attributes evaluates those of a tag. A value that must be run is a dom.Expression, and a spread of
// one has no name.
func (e *evaluator) attributes(s *scope, written []jsx.Attr) []dom.Attr {
	var attrs attributeList
	for _, attr := range written {
		expr, ok := attr.Value.(*jsx.Expr)
		if !ok {
			if text, isText := attr.Value.(string); isText {
				attr.Value = e.files.compiler.fill(text)
			}
			attrs.set(attr.Name, attr.Value)
			continue
		}
		value := e.evaluate(s, expr)
		object, isObject := value.(map[string]any)
		switch {
		case value == jsx.Unknown{}:
			if e.canRun(s.file, expr) {
				s.needsProps = s.needsProps || slices.Contains(expr.Free, "props")
				attrs.set(attr.Name, dom.Expression{Scope: s.index, Expr: expr})
			}
		case attr.Name == "" && isObject:
			for _, name := range slices.Sorted(maps.Keys(object)) {
				attrs.set(name, object[name])
			}
		case attr.Name != "" && value != jsx.Undefined{}:
			attrs.set(attr.Name, unwrapModule(value))
			if address, ok := unwrapModule(value).(string); ok && dom.HasMark(address) {
				s.copy.replace(attr.Start, attr.End, `"`+address+`"`)
			}
		}
	}
	return attrs.list
}

// canRun reports whether an attribute's expression has all that it needs, and warns if not.
func (e *evaluator) canRun(f *file, expr *jsx.Expr) bool {
	for _, name := range expr.Free {
		known := f.bindings[name] != nil || f.IsProvided(name) || jsx.IsImplicit(name) || expr.IsGlobal(name)
		// A function may use any of a browser's names.
		if !known && !expr.HasFunction && !slices.Contains(expr.Tags, name) {
			f.Report(diag.UnknownName, expr.Start, fmt.Sprintf("%q is not defined, so this attribute is left out", name),
				"Import or export it, or put the value in quotes.")
			return false
		}
	}
	return e.files.missingIn(f, expr.Uses, expr.Start) == nil
}

// isComputed reports whether only the page's script can tell the value of an attribute.
func isComputed(attr dom.Attr) bool {
	_, ok := attr.Value.(dom.Expression)
	return ok
}

// unwrapModule accepts a require() that lacks its ".default".
func unwrapModule(value any) any {
	if exports, ok := value.(map[string]any); ok && len(exports) == 1 {
		if text, ok := exports["default"].(string); ok {
			return text
		}
	}
	return value
}

// attributeList holds attributes in order. A later value replaces an earlier one.
type attributeList struct {
	list  []dom.Attr
	index map[string]int
}

func (a *attributeList) set(name string, value any) {
	if i, ok := a.index[name]; ok && name != "" {
		a.list[i].Value = value
		return
	}
	if a.index == nil {
		a.index = map[string]int{}
	}
	a.index[name], a.list = len(a.list), append(a.list, dom.Attr{Name: name, Value: value})
}
