// Package script writes the JSX module of a page that has real JavaScript. Each Markdown file of
// the page gets a scope of its own in it, so that a partial's names cannot clash with the page's.
package script

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/manifest"
)

// Module is a module being written. The zero value is empty.
type Module struct {
	// head holds the imports and other lines at the top level, and names the variable of each.
	head   []string
	names  map[string]string
	scopes []*Scope
	// uses are handed out before the module's address, a hash of its code, is known.
	uses []*manifest.Import
}

// Scope is the part of a module that belongs to one Markdown file.
type Scope struct {
	module *Module
	name   string
	// lines are sorted by their rank, so that declarations run in the order they were written.
	lines    []line
	exported []string
	// dependencies must be written first.
	dependencies []*Scope
	written      bool
}

type line struct {
	rank int
	code string
}

// Literal writes data as JavaScript.
func Literal(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		return "undefined"
	}
	return string(text)
}

// top adds a line to the top level, once, and returns the variable that stands for its "%s".
func (m *Module) top(prefix, code string) string {
	name, ok := m.names[code]
	if !ok {
		if m.names == nil {
			m.names = map[string]string{}
		}
		name = fmt.Sprintf("%s%d", prefix, len(m.head))
		m.names[code] = name
		m.head = append(m.head, strings.Replace(code, "%s", name, 1))
	}
	return name
}

// Import returns a variable that holds an export of a module, or for "*" all of it.
func (m *Module) Import(specifier, export string) string {
	if export == "*" {
		return m.top("_Import", "import * as %s from "+Literal(specifier)+";")
	}
	return m.top("_Import", "import { "+export+" as %s } from "+Literal(specifier)+";")
}

// Registered returns code for a component that renders one of the app's, with some props preset.
func (m *Module) Registered(name string, preset map[string]any) string {
	return fmt.Sprintf("(props) => %s(%s()[%s], { ...props, ...%s })",
		m.Import("react", "createElement"), m.Import("@octavo/layout", "useComponents"), Literal(name), Literal(preset))
}

// Showable returns a function of a value and a text, which gives the text if React cannot show the value.
func (m *Module) Showable() string {
	canShow := m.top("_canShow", "const %s = function canShow(value) { return Array.isArray(value) ? value.every(canShow) : "+
		"Object(value) !== value || '$$typeof' in value || Symbol.iterator in value || 'then' in value; };")
	return m.top("_showable", "const %s = (value, text) => "+canShow+"(value) ? value : "+
		"(console.warn(text + ' is shown as text, because its value is an object or a function'), text);")
}

// NewScope adds a scope.
func (m *Module) NewScope() *Scope {
	scope := &Scope{module: m, name: fmt.Sprintf("file%d", len(m.scopes))}
	m.scopes = append(m.scopes, scope)
	return scope
}

func (m *Module) use(export string) *manifest.Import {
	use := &manifest.Import{Export: export}
	m.uses = append(m.uses, use)
	return use
}

// Finish returns the module's address in the manifest and its code, or nothing if it has no use.
func (m *Module) Finish() (path, code string) {
	if len(m.uses) == 0 {
		return "", ""
	}
	var out strings.Builder
	for _, line := range m.head {
		out.WriteString(line + "\n")
	}
	for _, scope := range m.scopes {
		scope.write(&out)
	}
	hash := sha256.Sum256([]byte(out.String()))
	path = fmt.Sprintf("modules/%x.jsx", hash[:8])
	for _, use := range m.uses {
		use.Module = "@manifest/" + path
	}
	return path, out.String()
}

func (s *Scope) write(out *strings.Builder) {
	if s.written {
		return
	}
	s.written = true
	for _, other := range s.dependencies {
		other.write(out)
	}
	fmt.Fprintf(out, "\nexport const %s = (() => {\n", s.name)
	slices.SortStableFunc(s.lines, func(a, b line) int { return a.rank - b.rank })
	for _, line := range s.lines {
		// A declaration may end in a comment, or without its semicolon.
		out.WriteString(strings.TrimSpace(line.code) + "\n;\n")
	}
	fmt.Fprintf(out, "return { %s };\n})();\n", strings.Join(s.exported, ", "))
}

// Define gives a name a value, ahead of all declarations.
func (s *Scope) Define(name, code string) {
	s.lines = append(s.lines, line{-1, "const " + name + " = " + code})
}

// Declare adds a declaration that was written at an offset of the file.
func (s *Scope) Declare(offset int, code string) {
	s.lines = append(s.lines, line{offset, code})
}

// Export returns the way for a body node to name a variable of the scope, or a member of one.
func (s *Scope) Export(name string) *manifest.Import { return s.module.use(s.export(name)) }

// ImportFrom returns code for a variable of another scope.
func (s *Scope) ImportFrom(other *Scope, name string) string {
	s.dependencies = append(s.dependencies, other)
	return other.export(name)
}

func (s *Scope) export(name string) string {
	if root, _, _ := strings.Cut(name, "."); !slices.Contains(s.exported, root) {
		s.exported = append(s.exported, root)
	}
	return s.name + "." + name
}

// context returns the React context through which the file gets its props.
func (s *Scope) context() string {
	return s.module.top("_Props", "const %s = "+s.module.Import("react", "createContext")+"({}); // "+s.name)
}

// Provider returns a component, by its variable and for a body node, whose props become those of
// the file for its children.
func (s *Scope) Provider() (name string, use *manifest.Import) {
	name = s.module.top("_Provider", fmt.Sprintf(
		"export const %%s = ({ children, ...props }) => <%[1]s.Provider value={props}>{children}</%[1]s.Provider>;", s.context()))
	return name, s.module.use(name)
}

// The JSX of a component may use these. Values holds the items of the node's ValuesProp, and Slots
// its Children one by one.
const (
	Children   = "_children"
	Slots      = "_slots"
	Values     = "_values"
	ValuesProp = "values"
)

// Component adds a component that renders jsx, in which "props" are those of the file.
func (s *Scope) Component(jsx string) *manifest.Import {
	name := fmt.Sprintf("Part%d_", len(s.exported))
	s.Define(name, fmt.Sprintf("({ children: %s, %s: %s }) => {\n  const props = %s(%s);\n  const %s = %s.toArray(%s);\n  return %s;\n}",
		Children, ValuesProp, Values, s.module.Import("react", "useContext"), s.context(),
		Slots, s.module.Import("react", "Children"), Children, jsx))
	s.exported = append(s.exported, name)
	return s.module.use(s.name + "." + name)
}
