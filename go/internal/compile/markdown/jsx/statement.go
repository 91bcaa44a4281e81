package jsx

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// DefaultExport is the variable that holds a file's default export.
const DefaultExport = "Layout_"

// Statement is one import or export.
type Statement struct {
	Start int
	// Module is set for an import, and Imports lists the names that it binds.
	Module  string
	Imports []Binding
	// Declaration is an export without its keyword, and Declares lists the names that it binds.
	Declaration string
	Declares    []string
	// Constants holds the value of each const that it binds to a single name.
	Constants map[string]*Expr
	Uses
}

// Binding ties a local name to an export: a name, "default", or "*" for the whole module.
type Binding struct {
	Local, Export string
}

// Statements returns the imports and exports that begin at start, and where they end. It returns
// none unless all are valid.
func (s *Scanner) Statements(start, limit int) (statements []Statement, end int) {
	s.begin(start, limit)
	var code outline
	parts := splitter{scanner: s}
	end, ok := s.lex(start, &code, &parts)
	parts.split(end, &code)
	for i := 0; ok && i+1 < len(parts.starts); i++ {
		from, to := parts.starts[i], parts.starts[i+1]
		var statement Statement
		statement, ok = parseStatement(string(s.withoutComments(from, to)), &parts.outlines[i+1])
		statement.Start = from
		statements = append(statements, statement)
	}
	if !ok {
		s.Reject()
		return nil, start
	}
	return statements, end
}

// splitter cuts a run of JavaScript into statements. Each outline is that of the code before the
// start with the same index.
type splitter struct {
	scanner  *Scanner
	starts   []int
	outlines []outline
}

func (p *splitter) split(pos int, code *outline) {
	p.starts, p.outlines = append(p.starts, pos), append(p.outlines, *code)
	*code = outline{}
}

var continuation = regexp.MustCompile(`^(?:[ \t]*(?:(?:import|export|from|with|const|let|function)\b|/[/*]|[.?+,;&|]|: ))`)

// endsAt reports whether the JavaScript ends at the line break at pos. MDX asks for a blank line;
// here Markdown may also follow a finished statement directly.
func (p *splitter) endsAt(pos int, recent *history) bool {
	if !recent.endsOperand() && recent.kind != js.SemicolonToken {
		return false
	}
	next := p.scanner.text[pos+1 : p.scanner.find(pos+1, "\n")]
	if len(bytes.TrimSpace(next)) == 0 {
		return true
	}
	return (recent.kind == js.SemicolonToken || recent.kind == js.StringToken) && !continuation.Match(next)
}

var exportKeywords = regexp.MustCompile(`^export\s*(default\b)?`)

func parseStatement(source string, code *outline) (statement Statement, ok bool) {
	tree, err := code.parse(string(code.plain))
	if err != nil || len(tree.List) == 0 {
		return statement, false
	}
	statement.Uses = code.Uses
	for _, variable := range tree.Declared {
		statement.Declares = append(statement.Declares, string(variable.Data))
	}
	first := slices.IndexFunc(tree.List, func(s js.IStmt) bool { _, comment := s.(*js.Comment); return !comment })
	switch parsed := tree.List[max(first, 0)].(type) {
	case *js.ImportStmt:
		statement.Module, statement.Imports = unquote(parsed.Module), bindings(parsed.Default, parsed.List)
		statement.Declares, statement.Free = nil, nil
	case *js.ExportStmt:
		statement.describeExport(source, parsed)
	default:
		return statement, false
	}
	return statement, true
}

func (s *Statement) describeExport(source string, export *js.ExportStmt) {
	switch {
	case export.Module != nil:
		s.Module, s.Imports = unquote(export.Module), bindings(nil, export.List)
	case export.Default:
		s.Declaration = exportKeywords.ReplaceAllString(source, "const "+DefaultExport+" =")
		s.Declares = []string{DefaultExport}
	case export.Decl != nil:
		s.Declaration = exportKeywords.ReplaceAllString(source, "")
	}
	declaration, ok := export.Decl.(*js.VarDecl)
	if !ok || declaration.TokenType != js.ConstToken {
		return
	}
	s.Constants = map[string]*Expr{}
	for _, item := range declaration.List {
		if variable, ok := item.Binding.(*js.Var); ok {
			s.Constants[string(variable.Data)] = &Expr{Start: s.Start, tree: item.Default}
		}
	}
}

func bindings(defaultName []byte, aliases []js.Alias) []Binding {
	var list []Binding
	if defaultName != nil {
		list = append(list, Binding{Local: string(defaultName), Export: "default"})
	}
	for _, alias := range aliases {
		if local := string(alias.Binding); local != "" && local != "*" && local != "default" {
			list = append(list, Binding{Local: local, Export: cmp.Or(strings.Trim(string(alias.Name), `"'`), local)})
		}
	}
	return list
}
