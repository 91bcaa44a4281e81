package jsx

import (
	"maps"
	"math"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// A value is nil, a bool, float64, string, []any or map[string]any, or one of these.
type (
	// Undefined is JavaScript's undefined.
	Undefined struct{}
	// Unknown is a value that only running the code can tell.
	Unknown struct{}
	// Func is a function that the compiler stands in for.
	Func func(args []any) any
)

// Env gives the value of a name.
type Env func(name string) any

// maxValueSize bounds the strings and lists that are worked out here. Constants built from one
// another can double in size at each step.
const maxValueSize = 1 << 20

// Eval returns the value of the expression: plain data, Undefined or Unknown.
func (e *Expr) Eval(env Env) any {
	value, budget := env.eval(e.tree), maxValueSize
	if !isData(value, &budget) {
		return Unknown{}
	}
	return value
}

func isData(value any, budget *int) bool {
	if *budget--; *budget < 0 {
		return false
	}
	switch value := value.(type) {
	case Unknown, Func:
		return false
	case float64:
		return !math.IsNaN(value) && !math.IsInf(value, 0)
	case []any:
		for _, item := range value {
			if !isData(item, budget) {
				return false
			}
		}
	case map[string]any:
		for _, item := range value {
			if !isData(item, budget) {
				return false
			}
		}
	}
	return true
}

func (env Env) eval(tree js.IExpr) any {
	switch tree := tree.(type) {
	case nil:
		return Undefined{}
	case *js.LiteralExpr:
		return literal(*tree)
	case js.LiteralExpr:
		return literal(tree)
	case *js.Var:
		if string(tree.Data) == "undefined" {
			return Undefined{}
		}
		return env(string(tree.Data))
	case *js.GroupExpr:
		return env.eval(tree.X)
	case *js.TemplateExpr:
		return env.template(tree)
	case *js.ArrayExpr:
		return env.array(tree)
	case *js.ObjectExpr:
		return env.object(tree)
	case *js.DotExpr:
		return member(env.eval(tree.X), tree.Y.String())
	case *js.IndexExpr:
		if key, ok := Text(env.eval(tree.Y)); ok {
			return member(env.eval(tree.X), key)
		}
	case *js.CallExpr:
		return env.call(tree)
	case *js.UnaryExpr:
		return unary(tree.Op, env.eval(tree.X))
	case *js.BinaryExpr:
		return env.binary(tree)
	case *js.CondExpr:
		if yes, known := truthy(env.eval(tree.Cond)); known && yes {
			return env.eval(tree.X)
		} else if known {
			return env.eval(tree.Y)
		}
	}
	return Unknown{}
}

func (env Env) template(tree *js.TemplateExpr) any {
	if tree.Tag != nil {
		return Unknown{}
	}
	var text strings.Builder
	for _, part := range tree.List {
		value, ok := Text(env.eval(part.Expr))
		if !ok || text.Len() > maxValueSize {
			return Unknown{}
		}
		text.WriteString(unescape(part.Value[1 : len(part.Value)-len("${")]))
		text.WriteString(value)
	}
	return text.String() + unquote(tree.Tail)
}

func (env Env) array(tree *js.ArrayExpr) any {
	items := []any{}
	for _, item := range tree.List {
		value := env.eval(item.Value)
		list, isList := value.([]any)
		switch {
		case !item.Spread && value == (Undefined{}):
			items = append(items, nil)
		case !item.Spread:
			items = append(items, value)
		case isList && len(items) < maxValueSize:
			items = append(items, list...)
		default:
			return Unknown{}
		}
	}
	return items
}

func (env Env) object(tree *js.ObjectExpr) any {
	object := map[string]any{}
	for _, property := range tree.List {
		value := env.eval(property.Value)
		if other, ok := value.(map[string]any); ok && property.Spread {
			maps.Copy(object, other)
			continue
		}
		if property.Name == nil || property.Name.IsComputed() {
			return Unknown{}
		}
		key := string(property.Name.Literal.Data)
		if property.Name.Literal.TokenType == js.StringToken {
			key = unquote(property.Name.Literal.Data)
		}
		if value != (Undefined{}) {
			object[key] = value
		}
	}
	return object
}

func (env Env) call(tree *js.CallExpr) any {
	function, ok := env.eval(tree.X).(Func)
	if !ok {
		return Unknown{}
	}
	var args []any
	for _, arg := range tree.Args.List {
		if arg.Rest {
			return Unknown{}
		}
		args = append(args, env.eval(arg.Value))
	}
	return function(args)
}

func member(value any, key string) any {
	switch value := value.(type) {
	case nil, Undefined:
		return Undefined{}
	case map[string]any:
		if item, ok := value[key]; ok {
			return item
		}
		return Undefined{}
	case []any:
		if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(value) {
			return value[i]
		}
		switch key {
		case "length":
			return float64(len(value))
		case "slice":
			return Func(func(args []any) any { return slice(value, args) })
		}
	}
	return Unknown{}
}

func slice(list, args []any) any {
	bounds := [2]int{0, len(list)}
	for i, arg := range args[:min(len(args), len(bounds))] {
		index, ok := arg.(float64)
		if !ok || math.IsNaN(index) {
			return Unknown{}
		}
		if index < 0 {
			index += float64(len(list))
		}
		bounds[i] = int(min(max(index, 0), float64(len(list))))
	}
	return list[bounds[0]:max(bounds[0], bounds[1])]
}

func unary(operator js.TokenType, operand any) any {
	if number, ok := operand.(float64); ok && operator == js.NegToken {
		return -number
	}
	if yes, known := truthy(operand); known && operator == js.NotToken {
		return !yes
	}
	return Unknown{}
}

func (env Env) binary(tree *js.BinaryExpr) any {
	left := env.eval(tree.X)
	yes, known := truthy(left)
	if !known {
		return Unknown{}
	}
	absent := left == nil || left == Undefined{}
	switch tree.Op {
	case js.AndToken, js.OrToken, js.NullishToken:
		if tree.Op == js.AndToken && yes || tree.Op == js.OrToken && !yes || tree.Op == js.NullishToken && absent {
			return env.eval(tree.Y)
		}
		return left
	case js.AddToken:
		return add(left, env.eval(tree.Y))
	}
	return Unknown{}
}

func add(left, right any) any {
	a, leftIsNumber := left.(float64)
	if b, ok := right.(float64); ok && leftIsNumber {
		return a + b
	}
	head, headOK := Text(left)
	tail, tailOK := Text(right)
	if !headOK || !tailOK || len(head)+len(tail) > maxValueSize {
		return Unknown{}
	}
	return head + tail
}

func truthy(value any) (yes, known bool) {
	switch value := value.(type) {
	case Unknown:
		return false, false
	case nil, Undefined:
		return false, true
	case bool:
		return value, true
	case string:
		return value != "", true
	case float64:
		return value != 0, true
	}
	return true, true
}
