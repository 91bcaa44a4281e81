package markdown

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/script"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// resolveChildren works out all that is pending below a node and needs no JavaScript engine.
func (p *page) resolveChildren(parent *dom.Node) {
	for _, node := range parent.Children {
		switch pending := node.Pending.(type) {
		case *typedTag:
			p.resolveTag(node, pending)
		case computed:
			pending.isShown = !p.takesData(parent)
			p.resolveExpression(node, pending)
		case childrenOf:
			p.resolveChildrenOf(node, pending.scope)
		default:
			p.resolveChildren(node)
		}
		if id := node.String("id"); id != "" && node.Kind == dom.Component {
			p.doc.OtherIDs = append(p.doc.OtherIDs, id)
		}
	}
}

// takesData reports whether a node is a component of the site's, whose children may be anything.
func (p *page) takesData(node *dom.Node) bool {
	at, typed := node.Pending.(*typedTag)
	return typed && node.Kind == dom.Component && p.builtinName(node.Name, at.scope.file.bindings[jsx.Root(node.Name)]) == ""
}

func (p *page) resolveExpression(node *dom.Node, expr computed) {
	text, known := p.textOf(expr)
	if !known && expr.isShown && expr.IsObject() {
		text, known = expr.asText(), true
	}
	// Code is no part of a copy: it may hold what the page never shows.
	if expr.scope.twin.replace(expr.Start, expr.End, text); known {
		*node = *dom.NewText(text)
	} else if missing := p.missingIn(expr.scope.file, expr.Uses, expr.Start); missing != nil {
		*node = dom.Node{}
		placeholder(node, "{"+expr.Source+"}", missing.written)
	} else {
		node.Pending = expr
		expr.scope.needsProps = expr.scope.needsProps || slices.Contains(expr.Free, "props")
		node.Children = slices.DeleteFunc(node.Children, func(holder *dom.Node) bool {
			at, ok := holder.Pending.(*typedTag)
			return !ok || at.partial == nil
		})
		for _, holder := range node.Children {
			p.resolveChildren(holder)
			holder.Import = p.scriptOf(expr.scope.file).Component("<>{" + script.Children + "}</>")
		}
	}
}

// attributes evaluates those of a tag. A value that must be run stays computed, and a spread of
// one has no name.
func (p *page) attributes(at *typedTag) []dom.Attr {
	var attrs attributeList
	for _, attr := range at.attrs {
		expr, ok := attr.Value.(*jsx.Expr)
		if !ok {
			attrs.set(attr.Name, attr.Value)
			continue
		}
		value := p.evaluate(at.scope, expr)
		object, isObject := value.(map[string]any)
		switch {
		case value == jsx.Unknown{}:
			if p.canRun(at.scope.file, expr) {
				at.scope.needsProps = at.scope.needsProps || slices.Contains(expr.Free, "props")
				attrs.set(attr.Name, computed{scope: at.scope, Expr: expr})
			}
		case attr.Name == "" && isObject:
			for _, name := range slices.Sorted(maps.Keys(object)) {
				attrs.set(name, object[name])
			}
		case attr.Name != "" && value != jsx.Undefined{}:
			attrs.set(attr.Name, unwrapModule(value))
			if address, ok := unwrapModule(value).(string); ok && dom.HasMark(address) {
				at.scope.twin.replace(attr.Start, attr.End, `"`+address+`"`)
			}
		}
	}
	return attrs.list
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

// canRun reports whether an attribute's expression has all that it needs, and warns if not.
func (p *page) canRun(f *file, expr *jsx.Expr) bool {
	for _, name := range expr.Free {
		// A function may use any of a browser's names.
		known := f.bindings[name] != nil || p.compiler.provides(name) || syntax.IsImplicit(name) || expr.IsGlobal(name)
		if !known && !expr.HasFunction && !slices.Contains(expr.Tags, name) {
			f.Report(diag.UnknownName, expr.Start, fmt.Sprintf("%q is not defined, so this attribute is left out", name),
				"Import or export it, or put the value in quotes.")
			return false
		}
	}
	return p.missingIn(f, expr.Uses, expr.Start) == nil
}

func (p *page) resolveTag(node *dom.Node, at *typedTag) {
	root := jsx.Root(node.Name)
	bound := at.scope.file.bindings[root]
	if node.Kind == dom.Component && bound != nil && bound.origin == fromPartial {
		p.resolvePartial(node, at)
		return
	}
	if node.Kind == dom.Component && p.builtinName(node.Name, bound) == "DocCardList" {
		at = withoutSidebarHook(at)
	}
	node.Attrs = append(node.Attrs, p.attributes(at)...)
	p.resolveChildren(node)
	if text, ok := node.Get("children").(string); ok && len(node.Children) == 0 {
		node.Take("children")
		node.Children = []*dom.Node{dom.NewText(text)}
	}
	if node.Kind != dom.Component {
		p.resolveElement(node, at)
		return
	}
	if builtin := p.builtinName(node.Name, bound); builtin != "" {
		p.resolveBuiltin(builtin, node, at)
		return
	}
	// Strings that HTML takes would make React throw.
	if style, ok := node.Get("style").(string); ok && strings.Contains(style, ":") {
		node.Set("style", dom.StyleObject(style))
	}
	if bound != nil {
		p.resolveImported(node, bound, at)
	} else if !p.isKnown(node.Name, at) {
		p.resolveUnknown(node, at)
	}
}

// builtinName returns the built-in that a tag stands for, if any.
func (p *page) builtinName(tag string, bound *binding) string {
	switch {
	case bound != nil && bound.origin == fromBuiltin && tag == jsx.Root(tag):
		return bound.name
	case bound == nil && builtinModules[tag] != "" && (!p.compiler.registered[tag] || p.compiler.overrides[tag] || themeRenders[tag]):
		return tag
	}
	return ""
}

func (p *page) resolveImported(node *dom.Node, bound *binding, at *typedTag) {
	file := at.scope.file
	switch {
	case bound.origin == fromModule:
		export := strings.TrimPrefix(bound.export+strings.TrimPrefix(node.Name, jsx.Root(node.Name)), "*.")
		node.Import = &manifest.Import{Module: bound.specifier(), Export: export}
		p.needModule(bound.specifier(), file, bound.offset)
	case bound.origin == fromPage || bound.origin == fromPartialExport:
		uses := jsx.Uses{Free: []string{jsx.Root(node.Name)}}
		if missing := p.missingIn(file, uses, bound.offset); missing != nil {
			placeholder(node, node.Name, missing.written)
			return
		}
		p.define(at.scope, uses, at.offset)
		node.Import = p.scriptOf(file).Export(node.Name)
	case bound.origin == fromAsset && strings.EqualFold(path.Ext(bound.name), ".svg") && p.input.Files.Exists(bound.name):
		p.inlineSVG(node, bound, at)
	default:
		if bound.origin != fromNowhere {
			file.Report(diag.MissingModule, bound.offset, fmt.Sprintf("%q has no component %s", bound.written, node.Name),
				"Only JavaScript, Markdown and SVG files that exist can be used as tags.")
		}
		placeholder(node, node.Name, bound.written)
	}
}

func (p *page) resolveUnknown(node *dom.Node, at *typedTag) {
	at.report(diag.UnknownName, fmt.Sprintf("no component named %s is imported or registered", jsx.Root(node.Name)),
		"Import it, list it under markdown.components in octavo.yaml, or put it in backticks if it is text.")
	placeholder(node, node.Name, "")
}

// placeholder turns a node into one that shows what is missing, and keeps its children.
func placeholder(node *dom.Node, name, module string) {
	*node = dom.Node{
		Kind: dom.Component, Name: "Missing", Children: node.Children,
		Attrs: []dom.Attr{{Name: "name", Value: name}, {Name: "module", Value: module}},
	}
}

// inlineSVG puts an imported drawing in place of its tag, whose attributes it takes on.
func (p *page) inlineSVG(node *dom.Node, bound *binding, at *typedTag) {
	text, _ := p.read(at.scope.file, bound.name, bound.offset)
	drawing := p.parseHTML(text)
	root := slices.IndexFunc(drawing, func(node *dom.Node) bool { return node.Is("svg") })
	if root < 0 {
		placeholder(node, node.Name, bound.written)
		return
	}
	svg := drawing[root]
	if title, ok := node.Take("title").(string); ok {
		svg.Children = slices.DeleteFunc(svg.Children, func(child *dom.Node) bool { return child.Is("title") })
		svg.Children = slices.Insert(svg.Children, 0, dom.NewElement("title", nil, dom.NewText(title)))
	}
	own := slices.DeleteFunc(svg.Attrs, func(attr dom.Attr) bool { return node.Get(dom.ReactName(attr.Name)) != nil })
	node.Kind, node.Name, node.Attrs, node.Children = dom.Element, "svg", append(own, node.Attrs...), svg.Children
}

func (p *page) parseHTML(html []byte) []*dom.Node {
	start := p.Len()
	p.WriteAuthored(html, func(*dom.Node, int, int) {})
	return p.build(start).Root.Children
}

func (p *page) resolveElement(node *dom.Node, at *typedTag) {
	if inner, ok := node.Get("dangerouslySetInnerHTML").(map[string]any); ok {
		html, _ := inner["__html"].(string)
		node.Take("dangerouslySetInnerHTML")
		if node.Children = []*dom.Node{dom.NewText(html)}; node.Name != "script" && node.Name != "style" {
			node.Children = p.parseHTML([]byte(html))
		}
	}
	switch node.Name {
	case "a":
		p.resolveAnchor(node, at)
	case "details":
		p.resolveDetails(node, at)
	case "head":
		p.resolveHead(node, at)
	case "img", "source", "video", "audio", "track":
		p.resolveMedia(node, at)
	case "meta":
		p.doc.NoIndex = p.doc.NoIndex || forbidsIndexing(node)
	}
}
