package guess

import (
	"fmt"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
)

// BracesInProse says why a valid expression is more likely prose, such as /ports/{id}, or returns "".
// isBound reports whether the page has imported, exported or been given a name.
func BracesInProse(expr *jsx.Expr, isBound func(name string) bool, inMDXFile bool) (reason string) {
	for _, name := range expr.Free {
		if !isBound(name) && !jsx.IsImplicit(name) && !expr.IsGlobal(name) {
			return fmt.Sprintf("%q is not defined", name)
		}
	}
	// In an .md file, {0} and {1-3} are more likely a placeholder and a range than arithmetic.
	if !expr.CanRender() || !inMDXFile && len(expr.Free) == 0 && !strings.ContainsAny(expr.Source, "\"'`< ") {
		return "these braces hold nothing that can be shown"
	}
	return ""
}
