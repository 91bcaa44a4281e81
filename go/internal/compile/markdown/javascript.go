package markdown

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/script"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// moveToScript replaces each node below parent that must be run with a component of the page's
// script. Whatever within it need not be run stays in the body, and is passed to that component.
func (p *page) moveToScript(parent *dom.Node) {
	for _, node := range parent.Children {
		if s := scopeToRunIn(node); s != nil {
			part := part{page: p, scope: s}
			part.write(node, true)
			*node = dom.Node{Kind: dom.Component, Name: node.Name, Import: p.scriptOf(s.file).Component(part.jsx.String()), Children: part.slots}
			if part.values != nil {
				node.Set(script.ValuesProp, part.values)
			}
		}
		p.moveToScript(node)
	}
}

// scopeToRunIn returns the scope of a node that must be run, or nil. A component may look into its
// children, as Tabs does, so it is run together with any of them that is.
func scopeToRunIn(node *dom.Node) *scope {
	switch pending := node.Pending.(type) {
	case computed:
		return pending.scope
	case *typedTag:
		holdsText := node.Is("style") || node.Is("script") || node.Is("title") || node.Is("textarea")
		if slices.ContainsFunc(node.Attrs, isComputed) || (node.Kind == dom.Component || holdsText) &&
			slices.ContainsFunc(node.Children, func(child *dom.Node) bool { return scopeToRunIn(child) == pending.scope }) {
			return pending.scope
		}
	}
	return nil
}

// part is one component of the script, being written.
type part struct {
	*page
	scope  *scope
	jsx    strings.Builder
	values []any
	slots  []*dom.Node
}

func (t *part) write(node *dom.Node, outermost bool) {
	if expr, ok := node.Pending.(computed); ok {
		code := t.codeWithPartials(expr, node.Children)
		if expr.isShown {
			code = fmt.Sprintf("%s(%s, %s)", t.script.Showable(), code, script.Literal(abridged(expr.Source)))
		}
		if outermost {
			t.jsx.WriteString("<>{" + code + "}</>")
		} else {
			t.jsx.WriteString("{" + code + "}")
		}
		return
	}
	name := t.tagName(node)
	t.jsx.WriteString("<" + name)
	for _, attr := range node.Attrs {
		t.writeAttribute(node, attr)
	}
	t.jsx.WriteString(">")
	children := dom.MergeText(node.Children)
	if outermost && len(children) > 0 && !slices.ContainsFunc(children, func(child *dom.Node) bool { return scopeToRunIn(child) == t.scope }) {
		t.jsx.WriteString("{" + script.Children + "}")
		t.slots, children = node.Children, nil
	}
	for _, child := range children {
		switch {
		case scopeToRunIn(child) == t.scope:
			t.write(child, false)
		case child.Kind == dom.Text:
			t.jsx.WriteString("{" + t.value(child.Text) + "}")
		default:
			fmt.Fprintf(&t.jsx, "{%s[%d]}", script.Slots, len(t.slots))
			t.slots = append(t.slots, child)
		}
	}
	t.jsx.WriteString("</" + name + ">")
}

// abridged returns an expression as typed, or its start if it is long.
func abridged(source string) string {
	const limit = 80
	if runes := []rune(source); len(runes) > limit {
		source = string(runes[:limit]) + "…"
	}
	return "{" + source + "}"
}

func (t *part) writeAttribute(node *dom.Node, attr dom.Attr) {
	expr, isExpr := attr.Value.(computed)
	props := map[string]any{attr.Name: attr.Value}
	if node.Kind == dom.Element && !isExpr {
		props = dom.ReactProps(dom.NewElement(node.Name, []dom.Attr{attr}))
	}
	switch {
	case !isExpr:
		t.jsx.WriteString(" {..." + t.value(props) + "}")
	case attr.Name == "":
		t.jsx.WriteString(" {..." + t.code(expr) + "}")
	case node.Kind == dom.Element:
		t.jsx.WriteString(" " + dom.ReactName(attr.Name) + "={" + t.code(expr) + "}")
	default:
		t.jsx.WriteString(" " + attr.Name + "={" + t.code(expr) + "}")
	}
}

// tagName returns what the script calls a node's element or component.
func (t *part) tagName(node *dom.Node) string {
	at := node.Pending.(*typedTag)
	root := jsx.Root(node.Name)
	switch {
	case node.Kind == dom.Element || at.partial != nil:
	case node.Import == nil && builtinModules[node.Name] != "" && !t.compiler.registered[node.Name], node.Name == "Head":
		return t.script.Import(builtinModules[node.Name], "default")
	default:
		t.define(t.scope, jsx.Uses{Free: []string{root}, Tags: []string{root}}, at.offset)
	}
	return node.Name
}

// value passes data through the body, where the addresses in it can still be filled in.
func (t *part) value(data any) string {
	t.values = append(t.values, data)
	return fmt.Sprintf("%s[%d]", script.Values, len(t.values)-1)
}

func (t *part) code(expr computed) string {
	t.define(expr.scope, expr.Uses, expr.Start)
	return "(" + t.withSitePaths(expr.scope.file, expr.Source, expr.Uses, expr.Start) + "\n)"
}

// codeWithPartials binds the name of each partial that an expression shows to its content, in a slot.
func (t *part) codeWithPartials(expr computed, holders []*dom.Node) string {
	rest := *expr.Expr
	rest.Free = slices.DeleteFunc(slices.Clone(rest.Free), func(name string) bool {
		return slices.ContainsFunc(holders, func(holder *dom.Node) bool { return holder.Name == name })
	})
	code := t.code(computed{scope: expr.scope, Expr: &rest})
	for _, holder := range holders {
		provider, _ := t.scriptOf(holder.Pending.(*typedTag).partial.file).Provider()
		code = fmt.Sprintf("((%s) => %s)((props) => <%[3]s {...props}>{%[4]s[%[5]d]}</%[3]s>)", holder.Name, code, provider, script.Slots, len(t.slots))
		t.slots = append(t.slots, holder)
	}
	return code
}

func (p *page) scriptOf(f *file) *script.Scope {
	if f.script == nil {
		f.script, f.defined = p.script.NewScope(), map[string]bool{}
	}
	return f.script
}

// openLayout starts the page's default export, which goes around all of its content.
func (p *page) openLayout() {
	at := &typedTag{scope: p.scope, offset: p.scope.file.bindings[jsx.DefaultExport].offset}
	p.Open(dom.Node{Kind: dom.Component, Name: jsx.DefaultExport, Pending: at})
}

// define adds to the script all that some code uses, and nothing else.
func (p *page) define(s *scope, uses jsx.Uses, offset int) {
	f := s.file
	out := p.scriptOf(f)
	for _, name := range uses.Free {
		if f.defined[name] {
			continue
		}
		f.defined[name] = true
		bound := f.bindings[name]
		if bound == nil || bound.origin != fromPage {
			if code := p.codeFor(s, name, slices.Contains(uses.Tags, name), offset); code != "" {
				out.Define(name, code)
			}
			continue
		}
		statement := bound.statement
		maps.Copy(f.defined, setOf(statement.Declares))
		out.Declare(statement.Start, p.withSitePaths(f, statement.Declaration, statement.Uses, statement.Start))
		p.define(s, statement.Uses, statement.Start)
	}
}

// codeFor returns JavaScript for a name that the file does not declare, or "" if it needs none.
func (p *page) codeFor(s *scope, name string, isTag bool, offset int) string {
	f := s.file
	switch bound := f.bindings[name]; {
	case bound != nil && bound.origin == fromPartialExport:
		owner := p.partialFile(f, bound.source)
		if owner.bindings[bound.export] == nil && !syntax.IsImplicit(bound.export) {
			f.Report(diag.UnknownName, bound.offset, fmt.Sprintf("%s exports nothing named %s", owner.Name, bound.export), "Check the spelling.")
			return p.script.Registered("Missing", map[string]any{"name": name, "module": bound.written})
		}
		p.define(&scope{file: owner}, jsx.Uses{Free: []string{bound.export}}, 0)
		return p.scriptOf(f).Borrow(p.scriptOf(owner), bound.export)
	case bound != nil:
		return p.codeForImport(f, name, bound.source, bound.export)
	case name == "frontMatter":
		return script.Literal(f.frontMatterValue())
	case name == "contentTitle":
		return script.Literal(p.doc.Title)
	case name == "toc":
		return script.Literal(p.tocOf(s))
	case name == "React":
		return p.script.Import("react", "*")
	case p.compiler.registered[name]:
		return p.script.Registered(name, nil)
	case builtinModules[name] != "":
		return p.script.Import(builtinModules[name], "default")
	case isTag:
		f.Report(diag.UnknownName, offset, fmt.Sprintf("no component named %s is imported or registered", name), "Import it at the top of the page.")
		return p.script.Registered("Missing", map[string]any{"name": name, "module": ""})
	}
	return ""
}

func (p *page) codeForImport(f *file, name string, from source, export string) string {
	switch from.origin {
	case fromBuiltin, fromModule, fromJSON:
		return p.script.Import(from.specifier(), export)
	case fromText:
		return p.script.Import(from.specifier()+"?raw", export)
	case fromAsset:
		if p.input.Files.Exists(from.name) {
			return p.script.Import(from.specifier()+"?url", export)
		}
		f.Report(diag.MissingAsset, from.offset, fmt.Sprintf("there is no file %s", from.name), "Add it to the site, or correct the path.")
		if export == "*" {
			return script.Literal(map[string]string{"default": from.written})
		}
		return script.Literal(from.written)
	case fromPartial:
		f.Report(diag.MissingModule, from.offset, fmt.Sprintf("the partial %q cannot be used in an export or a prop", from.written),
			"Write its tag in the page, as the child of a component if need be.")
	}
	return p.script.Registered("Missing", map[string]any{"name": name, "module": from.written})
}

// withSitePaths rewrites each require() and import() in code for a module that lies elsewhere.
func (p *page) withSitePaths(f *file, code string, uses jsx.Uses, offset int) string {
	replace := func(callee, specifier, replacement string) {
		for _, quote := range []string{`'`, `"`} {
			code = strings.ReplaceAll(code, callee+"("+quote+specifier+quote+")", replacement)
		}
	}
	for _, specifier := range slices.Compact(slices.Sorted(slices.Values(uses.Required))) {
		from, export := p.locate(f, specifier, offset), "*"
		if from.origin == fromJSON {
			export = "default"
		}
		replace("require", specifier, "("+p.codeForImport(f, specifier, from, export)+")")
	}
	for _, specifier := range slices.Compact(slices.Sorted(slices.Values(uses.Imported))) {
		replace("import", specifier, "import("+script.Literal(p.locate(f, specifier, offset).specifier())+")")
	}
	return code
}

// missingIn returns a missing module that code cannot do without, directly or through the exports
// that it uses. A placeholder can stand for a tag, but not for any other value.
func (p *page) missingIn(f *file, uses jsx.Uses, offset int) *source {
	seen := map[string]bool{}
	for queue := []jsx.Uses{uses}; len(queue) > 0; queue = queue[1:] {
		for _, specifier := range slices.Concat(queue[0].Required, queue[0].Imported) {
			if from := p.locate(f, specifier, offset); from.origin == fromNowhere {
				return &from
			}
		}
		for _, name := range queue[0].Free {
			switch bound := f.bindings[name]; {
			case bound == nil || seen[name]:
			case bound.origin == fromNowhere && !slices.Contains(queue[0].Tags, name):
				return &bound.source
			case bound.origin == fromPage:
				seen[name], queue = true, append(queue, bound.statement.Uses)
			}
		}
	}
	return nil
}
