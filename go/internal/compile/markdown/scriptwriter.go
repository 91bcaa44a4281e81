package markdown

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/script"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// scriptWriter writes the module of a page that has real JavaScript. It holds only what the page uses.
type scriptWriter struct {
	compiler *Compiler
	files    *loader
	values   *evaluator
	summary  *Summary
	scopes   scopes

	module script.Module
	byFile map[*file]*fileScript
}

// fileScript is a file's part of the script.
type fileScript struct {
	*script.Scope
	// defined holds the names that it has.
	defined map[string]bool
}

func (w *scriptWriter) scopeOf(f *file) *fileScript {
	if w.byFile == nil {
		w.byFile = map[*file]*fileScript{}
	}
	if w.byFile[f] == nil {
		w.byFile[f] = &fileScript{w.module.NewScope(), map[string]bool{}}
	}
	return w.byFile[f]
}

// finish moves all that must be run out of a resolved tree, and gives the page its script if it needs one.
func (w *scriptWriter) finish(root *dom.Node) {
	w.extract(root)
	path, code := w.module.Finish()
	if path == "" {
		return
	}
	page, offset := w.scopes[0].file, 0
	if len(page.Statements) > 0 {
		offset = page.Statements[0].Start
	}
	w.summary.Script = &Script{Path: path, Code: code}
	w.summary.needModule("@manifest/"+path, page, offset)
}

// extract replaces each node below parent that must be run with a component of the script.
// Whatever within it need not be run stays in the body, and is passed to that component.
func (w *scriptWriter) extract(parent *dom.Node) {
	for _, node := range parent.Children {
		if s := w.scopeToRunIn(node); s != nil {
			part := partWriter{script: w, scope: s}
			part.write(node, true)
			*node = dom.Node{Kind: dom.Component, Name: node.Name, Import: w.scopeOf(s.file).Component(part.jsx.String()), Children: part.slots}
			if part.values != nil {
				node.Set(script.ValuesProp, part.values)
			}
		}
		w.extract(node)
	}
}

// scopeToRunIn returns the scope of a node that must be run, or nil. A component may look into its
// children, as Tabs does, so it is run together with any of them that is.
func (w *scriptWriter) scopeToRunIn(node *dom.Node) *scope {
	switch pending := node.Pending.(type) {
	case dom.Expression:
		return w.scopes[pending.Scope]
	case *dom.Tag:
		s := w.scopes[pending.Scope]
		holdsText := node.Is("style") || node.Is("script") || node.Is("title") || node.Is("textarea")
		if slices.ContainsFunc(node.Attrs, isComputed) || (node.Kind == dom.Component || holdsText) && w.anyRunsIn(node.Children, s) {
			return s
		}
	}
	return nil
}

func (w *scriptWriter) anyRunsIn(nodes []*dom.Node, s *scope) bool {
	return slices.ContainsFunc(nodes, func(node *dom.Node) bool { return w.scopeToRunIn(node) == s })
}

// define adds to the script all that some code uses, and nothing else.
func (w *scriptWriter) define(s *scope, uses jsx.Uses, offset int) {
	f := s.file
	out := w.scopeOf(f)
	for _, name := range uses.Free {
		if out.defined[name] {
			continue
		}
		out.defined[name] = true
		bound := f.bindings[name]
		if bound == nil || bound.kind != ownExport {
			if code := w.codeFor(s, name, slices.Contains(uses.Tags, name), offset); code != "" {
				out.Define(name, code)
			}
			continue
		}
		statement := bound.statement
		maps.Copy(out.defined, setOf(statement.Declares))
		out.Declare(statement.Start, w.withSitePaths(f, statement.Declaration, statement.Uses, statement.Start))
		w.define(s, statement.Uses, statement.Start)
	}
}

// codeFor returns JavaScript for a name that the file does not declare, or "" if it needs none.
func (w *scriptWriter) codeFor(s *scope, name string, isTag bool, offset int) string {
	f := s.file
	switch bound := f.bindings[name]; {
	case bound != nil && bound.kind == partialExport:
		owner := w.files.partial(f, bound.module)
		if owner.bindings[bound.export] == nil && !jsx.IsImplicit(bound.export) {
			f.Report(diag.UnknownName, bound.offset, fmt.Sprintf("%s exports nothing named %s", owner.Name, bound.export), "Check the spelling.")
			return w.placeholder(name, bound.written)
		}
		w.define(&scope{file: owner}, jsx.Uses{Free: []string{bound.export}}, 0)
		return w.scopeOf(f).ImportFrom(w.scopeOf(owner).Scope, bound.export)
	case bound != nil:
		return w.codeForImport(f, name, bound.module, bound.export)
	case name == "frontMatter":
		w.summary.UsesFrontMatter = true
		return script.Literal(f.frontMatterValue())
	case name == "contentTitle":
		return script.Literal(w.summary.Title)
	case name == "toc":
		return script.Literal(w.values.tocOf(s))
	case name == "React":
		return w.module.Import("react", "*")
	case w.compiler.registered[name]:
		return w.module.Registered(name, nil)
	case w.compiler.moduleOf(name) != "":
		return w.importBuiltin(name)
	case isTag:
		f.Report(diag.UnknownName, offset, fmt.Sprintf("no component named %s is imported or registered", name), "Import it at the top of the page.")
		return w.placeholder(name, "")
	}
	return ""
}

func (w *scriptWriter) importBuiltin(name string) string {
	if IsThemeComponent(name) {
		return w.module.Import(themeModule, name)
	}
	return w.module.Import(w.compiler.moduleOf(name), "default")
}

func (w *scriptWriter) codeForImport(f *file, name string, from module, export string) string {
	switch from.kind {
	case builtinModule, codeModule, jsonModule:
		return w.module.Import(from.specifier(), export)
	case textModule:
		return w.module.Import(from.specifier()+"?raw", export)
	case assetModule:
		if w.files.exists(from.name) {
			return w.module.Import(from.specifier()+"?url", export)
		}
		f.Report(diag.MissingAsset, from.offset, fmt.Sprintf("there is no file %s", from.name), "Add it to the site, or correct the path.")
		if export == "*" {
			return script.Literal(map[string]string{"default": from.written})
		}
		return script.Literal(from.written)
	case partialModule:
		f.Report(diag.MissingModule, from.offset, fmt.Sprintf("the partial %q cannot be used in an export or a prop", from.written),
			"Write its tag in the page, as the child of a component if need be.")
	}
	return w.placeholder(name, from.written)
}

// placeholder returns code for a component that shows what is missing.
func (w *scriptWriter) placeholder(name, module string) string {
	return w.module.Registered("Missing", map[string]any{"name": name, "module": module})
}

// withSitePaths rewrites each require() and import() in code, since the script does not lie beside its page.
func (w *scriptWriter) withSitePaths(f *file, code string, uses jsx.Uses, offset int) string {
	replace := func(callee, specifier, replacement string) {
		for _, quote := range []string{`'`, `"`} {
			code = strings.ReplaceAll(code, callee+"("+quote+specifier+quote+")", replacement)
		}
	}
	for _, specifier := range slices.Compact(slices.Sorted(slices.Values(uses.Required))) {
		from, export := w.files.locate(f, specifier, offset), "*"
		if from.kind == jsonModule {
			export = "default"
		}
		replace("require", specifier, "("+w.codeForImport(f, specifier, from, export)+")")
	}
	for _, specifier := range slices.Compact(slices.Sorted(slices.Values(uses.Imported))) {
		replace("import", specifier, "import("+script.Literal(w.files.locate(f, specifier, offset).specifier())+")")
	}
	return code
}
