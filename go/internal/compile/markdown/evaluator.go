package markdown

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// evaluator works out the JavaScript of a page as far as that is only data. All else is jsx.Unknown.
type evaluator struct {
	files   *loader
	summary *Summary
	// hasTOC is set once all headings are known.
	hasTOC bool
}

func (e *evaluator) evaluate(s *scope, expr *jsx.Expr) any {
	return expr.Eval(func(name string) any {
		if bound := s.file.bindings[name]; bound != nil {
			return e.valueOf(s, name, bound, expr.Start)
		}
		switch name {
		case "props":
			return s.props
		case "frontMatter":
			e.summary.UsesFrontMatter = true
			return s.file.frontMatterValue()
		case "contentTitle":
			return e.summary.Title
		case "toc":
			return e.tocOf(s)
		case "require":
			return stringFunc(func(specifier string) any { return e.require(s, specifier, expr.Start) })
		}
		return jsx.Unknown{}
	})
}

func stringFunc(call func(string) any) jsx.Func {
	return func(args []any) any {
		if len(args) == 1 {
			if text, ok := args[0].(string); ok {
				return call(text)
			}
		}
		return jsx.Unknown{}
	}
}

// valueOf returns the value of a name that is used at an offset.
func (e *evaluator) valueOf(s *scope, name string, bound *binding, offset int) any {
	if bound.written == "@docusaurus/useBaseUrl" && bound.export == "default" {
		return stringFunc(func(address string) any { return e.summary.refer(StaticRef, dom.URLMark, address, s.file, offset) })
	}
	if bound.evaluated {
		return bound.value
	}
	// A constant that refers to itself stays unknown.
	bound.value, bound.evaluated = jsx.Unknown{}, true
	if bound.kind == ownExport {
		if constant := bound.statement.Constants[name]; constant != nil {
			bound.value = e.evaluate(s, constant)
		}
	} else if bound.kind == partialExport {
		bound.value = e.exportOfPartial(s, bound)
	} else if exports, ok := e.exportsOf(s.file, bound.module).(map[string]any); ok && bound.export == "*" {
		bound.value = exports
	} else if value, ok := exports[bound.export]; ok {
		bound.value = value
	}
	return bound.value
}

func (e *evaluator) require(s *scope, specifier string, offset int) any {
	from := e.files.locate(s.file, specifier, offset)
	loaded := e.exportsOf(s.file, from)
	if exports, ok := loaded.(map[string]any); ok && from.kind == jsonModule {
		return exports["default"]
	}
	return loaded
}

func (e *evaluator) exportsOf(importer *file, from module) any {
	switch from.kind {
	case assetModule:
		return map[string]any{"default": e.summary.refer(AssetRef, dom.URLMark, from.written, importer, from.offset)}
	case textModule:
		text, _ := e.files.read(importer, from.name, from.offset)
		return map[string]any{"default": string(text)}
	case jsonModule:
		var data any
		if text, ok := e.files.read(importer, from.name, from.offset); ok {
			if err := json.Unmarshal(text, &data); err != nil {
				importer.Report(diag.InvalidValue, from.offset, fmt.Sprintf("%s is not valid JSON: %v", from.name, err), "Mend that file.")
			}
		}
		exports := map[string]any{}
		if object, ok := data.(map[string]any); ok {
			maps.Copy(exports, object)
		}
		exports["default"] = data
		return exports
	case missingModule:
		return map[string]any{"default": jsx.Undefined{}}
	}
	return jsx.Unknown{}
}

func (e *evaluator) exportOfPartial(importer *scope, bound *binding) any {
	owner := &scope{file: e.files.partial(importer.file, bound.module), props: jsx.Unknown{}}
	if own := owner.file.bindings[bound.export]; own != nil {
		return e.valueOf(owner, bound.export, own, own.offset)
	}
	switch bound.export {
	case "frontMatter":
		return owner.file.frontMatterValue()
	case "toc":
		// The importer's takes in the partial's.
		return e.tocOf(importer)
	}
	return jsx.Undefined{}
}

// tocOf returns the value of "toc" in a file.
func (e *evaluator) tocOf(s *scope) any {
	if !e.hasTOC {
		return jsx.Unknown{}
	}
	headings, toc := e.summary.Headings, []any{}
	for _, heading := range headings[min(s.firstHeading, len(headings)):min(s.endHeading, len(headings))] {
		toc = append(toc, map[string]any{"id": heading.ID, "value": heading.Value, "level": float64(heading.Level)})
	}
	return toc
}

// settleTOC is called once the page is rendered, and replaces its headings with any toc that it exports.
// One that is computed is dropped: in Docusaurus 2 it took in a partial's headings, which are there already.
func (e *evaluator) settleTOC(page *scope) {
	defer func() { e.hasTOC = true }()
	bound := page.file.bindings["toc"]
	if bound == nil {
		return
	}
	entries, ok := e.valueOf(page, "toc", bound, bound.offset).([]any)
	if !ok {
		delete(page.file.bindings, "toc")
		return
	}
	e.summary.Headings = nil
	for _, entry := range entries {
		entry, _ := entry.(map[string]any)
		id, _ := jsx.Text(entry["id"])
		value, _ := jsx.Text(entry["value"])
		level, _ := entry["level"].(float64)
		e.summary.Headings = append(e.summary.Headings, manifest.Heading{ID: id, Value: value, Level: int(min(max(level, 2), 6))})
	}
}

// plainText returns the inlines of a node without markup.
func (e *evaluator) plainText(s *scope, node ast.Node) string {
	return syntax.PlainText(node, s.file.Source, func(expression *syntax.Expression) string {
		if len(expression.Required) > 0 {
			return ""
		}
		text, _ := jsx.Text(e.evaluate(s, expression.Expr))
		return text
	})
}
