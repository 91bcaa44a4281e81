package jsx

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// Expr is the JavaScript between two braces.
type Expr struct {
	// Source leaves out the braces and comments; Start and End include them.
	Source     string
	Start, End int
	Uses
	// tree is nil when there are only comments.
	tree       js.IExpr
	hasComment bool
}

// expr reads the braces that open at start. For a spread, the expression is what follows the dots.
func (s *Scanner) expr(start int, spread bool) *Expr {
	from := start + 1
	if spread {
		from = s.skipSpace(from)
		if s.at(from) != '.' || s.at(from+1) != '.' || s.at(from+2) != '.' {
			return nil
		}
		from += len("...")
	}
	var code outline
	end, ok := s.lex(from, &code, nil)
	if !ok {
		return nil
	}
	tree, err := code.parse("[" + s.dedent(code.plain) + "]")
	if err != nil {
		return nil
	}
	expr := &Expr{Source: s.Source(from, end-1), Start: start, End: end, Uses: code.Uses}
	expr.hasComment = len(s.comments) > 0
	items := arrayIn(tree)
	switch {
	case items == nil || len(items.List) > 1:
		return nil
	case len(items.List) == 1:
		if expr.tree = items.List[0].Value; expr.tree == nil || items.List[0].Spread {
			return nil
		}
	}
	return expr
}

func arrayIn(tree *js.AST) *js.ArrayExpr {
	for _, statement := range tree.List {
		if statement, ok := statement.(*js.ExprStmt); ok {
			array, _ := statement.Value.(*js.ArrayExpr)
			return array
		}
	}
	return nil
}

// IsComment reports whether the braces hold comments and nothing else.
func (e *Expr) IsComment() bool {
	return e.tree == nil && e.hasComment
}

// CanRender reports whether the expression may give something that React can show. Those that
// cannot, such as {}, {{a: 1}} and {String|Number}, are likely prose.
func (e *Expr) CanRender() bool {
	switch tree := e.tree.(type) {
	case nil, *js.ObjectExpr:
		return false
	case *js.Var:
		name := string(tree.Data)
		return !languageGlobals[name] && (!IsImplicit(name) || name == "contentTitle")
	case *js.BinaryExpr:
		return tree.Op != js.EqToken && tree.Op != js.BitOrToken
	}
	return true
}

// IsObject reports whether the expression surely gives a function or an object that React cannot show.
func (e *Expr) IsObject() bool { return isObject(e.tree) }

func isObject(tree js.IExpr) bool {
	switch tree := tree.(type) {
	case *js.GroupExpr:
		return isObject(tree.X)
	case *js.LiteralExpr:
		return tree.TokenType == js.RegExpToken
	case *js.ArrayExpr:
		return slices.ContainsFunc(tree.List, func(item js.Element) bool { return !item.Spread && isObject(item.Value) })
	case *js.NewExpr:
		// React shows what it can iterate over, and the outline of a JSX element is a new Array.
		class, ok := tree.X.(*js.Var)
		return ok && !slices.Contains([]string{"Array", "Set", "String", "Promise"}, string(class.Data))
	case *js.ObjectExpr, *js.ArrowFunc, *js.FuncDecl, *js.ClassDecl:
		return true
	}
	return false
}

// IsImplicit reports whether every page has a variable of that name.
func IsImplicit(name string) bool {
	return name == "props" || name == "frontMatter" || name == "toc" || name == "contentTitle" || name == "require" || name == "React"
}

// IsGlobal reports whether the code can count on name without declaring it. A browser's names
// count only where there is a function, since the rest also runs when the site is built.
func (u *Uses) IsGlobal(name string) bool {
	return languageGlobals[name] || u.HasFunction && browserGlobals[name]
}

var (
	languageGlobals = setOf(`Array BigInt Boolean Date Error Infinity Intl JSON Map Math NaN Number Object Promise
		Reflect RegExp Set String Symbol TypeError URL URLSearchParams WeakMap console decodeURI decodeURIComponent
		encodeURI encodeURIComponent globalThis isFinite isNaN parseFloat parseInt structuredClone undefined`)
	browserGlobals = setOf(`Blob CustomEvent Event FormData alert arguments atob btoa clearInterval clearTimeout confirm
		document fetch history localStorage location matchMedia navigator prompt requestAnimationFrame
		sessionStorage setInterval setTimeout window`)
)

func setOf(names string) map[string]bool {
	set := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		set[name] = true
	}
	return set
}
