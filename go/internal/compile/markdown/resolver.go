package markdown

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// resolver works out all that is pending in a tree and needs no JavaScript engine.
type resolver struct {
	compiler *Compiler
	files    *loader
	values   *evaluator
	summary  *Summary
	scopes   scopes
	script   *scriptWriter
}

func (r *resolver) reportUnpaired(tree dom.Tree) {
	for _, node := range tree.Unclosed {
		if tag, ok := r.scopes.tagOf(node); ok && node.Kind == dom.Component && r.isKnown(node.Name, tag) {
			tag.report(diag.UnclosedComponent, fmt.Sprintf("<%s> is never closed", node.Name),
				fmt.Sprintf("Add </%s> within the same list item, quote or admonition, or end the tag with />.", node.Name))
		}
	}
	for _, node := range tree.Unopened {
		if tag, ok := r.scopes.tagOf(node); ok && node.Kind == dom.Component {
			tag.report(diag.StrayTag, fmt.Sprintf("</%s> closes nothing", node.Name), "Remove it, or add its start tag.")
		}
	}
}

// isKnown reports whether a component is imported, exported, built in or registered.
func (r *resolver) isKnown(name string, tag authoredTag) bool {
	return tag.binding(name) != nil || r.compiler.provides(jsx.Root(name))
}

func (r *resolver) resolveChildren(parent *dom.Node) {
	for _, node := range parent.Children {
		switch pending := node.Pending.(type) {
		case *dom.Tag:
			r.resolveTag(node, authoredTag{pending, r.scopes[pending.Scope]})
		case dom.Expression:
			pending.IsShown = !r.takesData(parent)
			resolveExpression(r, node, pending)
		case dom.PropsChildren:
			resolvePropsChildren(r, node, r.scopes[pending.Scope])
		case nil:
			r.resolveChildren(node)
		}
		if id := node.String("id"); id != "" && node.Kind == dom.Component {
			r.summary.OtherIDs = append(r.summary.OtherIDs, id)
		}
	}
}

// takesData reports whether a node is a component of the site's, whose children may be anything.
func (r *resolver) takesData(node *dom.Node) bool {
	tag, ok := r.scopes.tagOf(node)
	return ok && node.Kind == dom.Component && r.builtinName(node, tag) == ""
}

func (r *resolver) resolveTag(node *dom.Node, tag authoredTag) {
	bound := tag.binding(node.Name)
	if node.Kind == dom.Component && bound != nil && bound.kind == partialModule {
		resolvePartial(r, node, tag)
		return
	}
	builtinName := r.builtinName(node, tag)
	builtin, attrs := r.compiler.builtins[builtinName], tag.Attrs
	if builtin.ignores != nil {
		attrs = slices.DeleteFunc(slices.Clone(attrs), builtin.ignores)
	}
	node.Attrs = append(node.Attrs, r.values.attributes(tag.scope, attrs)...)
	r.resolveChildren(node)
	if text, ok := node.Get("children").(string); ok && len(node.Children) == 0 {
		node.Take("children")
		node.Children = []*dom.Node{dom.NewText(text)}
	}
	switch {
	case node.Kind != dom.Component:
		r.resolveElement(node, tag)
	case builtinName != "":
		if node.Name = builtinName; builtin.resolve != nil {
			builtin.resolve(r, node, tag)
		}
	default:
		r.resolveComponent(node, tag)
	}
}

// builtinName returns the built-in that a tag stands for, if any.
func (r *resolver) builtinName(node *dom.Node, tag authoredTag) string {
	name, c := node.Name, r.compiler
	switch bound := tag.binding(name); {
	case node.Kind != dom.Component:
	case bound != nil && bound.kind == builtinModule && name == jsx.Root(name):
		return bound.name
	case bound == nil && c.moduleOf(name) != "" && (!c.registered[name] || c.overrides[name] || c.builtins[name].inTheme):
		return name
	}
	return ""
}

func (r *resolver) resolveElement(node *dom.Node, tag authoredTag) {
	if inner, ok := node.Get("dangerouslySetInnerHTML").(map[string]any); ok {
		html, _ := inner["__html"].(string)
		node.Take("dangerouslySetInnerHTML")
		if node.Children = []*dom.Node{dom.NewText(html)}; !dom.HoldsRawText(node.Name) {
			node.Children = r.parseHTML([]byte(html))
		}
	}
	if resolve := r.compiler.elements[node.Name]; resolve != nil {
		resolve(r, node, tag)
	}
}

func (r *resolver) parseHTML(html []byte) []*dom.Node {
	nodes, err := dom.Parse(html)
	if err != nil {
		panic(r.files.tooDeep())
	}
	return nodes
}

// resolveComponent finds where a component that is not built in comes from.
func (r *resolver) resolveComponent(node *dom.Node, tag authoredTag) {
	// React throws on a style that is a string.
	if style, ok := node.Get("style").(string); ok && strings.Contains(style, ":") {
		node.Set("style", dom.StyleObject(style))
	}
	file, root := tag.scope.file, jsx.Root(node.Name)
	switch bound := tag.binding(root); {
	case bound == nil && r.compiler.provides(root):
	case bound == nil:
		tag.report(diag.UnknownName, fmt.Sprintf("no component named %s is imported or registered", root),
			"Import it, list it under markdown.components in octavo.yaml, or put it in backticks if it is text.")
		placeholder(node, node.Name, "")
	case bound.kind == codeModule:
		export := strings.TrimPrefix(bound.export+strings.TrimPrefix(node.Name, root), "*.")
		node.Import = &manifest.Import{Module: bound.specifier(), Export: export}
		r.summary.needModule(bound.specifier(), file, bound.offset)
	case bound.kind == ownExport || bound.kind == partialExport:
		uses := jsx.Uses{Free: []string{root}}
		if missing := r.files.missingIn(file, uses, bound.offset); missing != nil {
			placeholder(node, node.Name, missing.written)
			return
		}
		r.script.define(tag.scope, uses, tag.Start)
		node.Import = r.script.scopeOf(file).Export(node.Name)
	case bound.kind == assetModule && strings.EqualFold(path.Ext(bound.name), ".svg") && r.files.exists(bound.name):
		inlineSVG(r, node, tag, bound.module)
	default:
		if bound.kind != missingModule {
			file.Report(diag.MissingModule, bound.offset, fmt.Sprintf("%q has no component %s", bound.written, node.Name),
				"Only JavaScript, Markdown and SVG files that exist can be used as tags.")
		}
		placeholder(node, node.Name, bound.written)
	}
}

// importDefault makes a node the default export of a module.
func (r *resolver) importDefault(node *dom.Node, module string, tag authoredTag) {
	node.Import = &manifest.Import{Module: module, Export: "default"}
	r.summary.needModule(module, tag.scope.file, tag.Start)
}

// placeholder turns a node into one that shows what is missing, and keeps its children.
func placeholder(node *dom.Node, name, module string) {
	*node = dom.Node{
		Kind: dom.Component, Name: "Missing", Children: node.Children,
		Attrs: []dom.Attr{{Name: "name", Value: name}, {Name: "module", Value: module}},
	}
}
