package markdown

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/media"
)

var formulas = feature{
	parser: func(options Options) goldmark.Extender {
		if !options.Math.On {
			return nil
		}
		return syntax.Formulas
	},
	renderers: renderers{syntax.KindFormula: whole(renderFormula), syntax.KindFormulaBlock: whole(renderFormula)},
}

// Math tells how formulas are typeset.
type Math struct {
	On bool
	// Version is that of KaTeX. Without one, formulas are shown as TeX.
	Version string
	Macros  map[string]string
}

const (
	formulaClass  = "oc-math"
	formulaStyles = "katex/dist/katex.min.css"
)

// typeset has Node typeset all the formulas of a file at once, and returns the HTML of those that have no mistake.
func (l *loader) typeset(f *file) map[ast.Node]string {
	settings, typeset := l.compiler.options.Math, map[ast.Node]string{}
	if settings.Version == "" {
		return typeset
	}
	job := media.Job{Macros: settings.Macros}
	var nodes []ast.Node
	_ = ast.Walk(f.Root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if tex := syntax.TeXOf(node, f.Source); tex != nil && entering {
			nodes, job.Formulas = append(nodes, node), append(job.Formulas, media.Formula{TeX: tex.Value(f.Source), Display: tex.Display})
		}
		return ast.WalkContinue, nil
	})
	result := l.input.Media(job)
	if result.Error != "" {
		f.Report(diag.MissingPackage, nodes[0].Pos(), `the package "katex" cannot be used: `+result.Error, "Install it again.")
	}
	for i, formula := range result.Formulas {
		if typeset[nodes[i]] = formula.HTML; formula.Error != "" {
			f.Report(diag.InvalidMath, syntax.TeXOf(nodes[i], f.Source).Offset(formula.Offset), "this formula cannot be typeset: "+formula.Error,
				`Correct its TeX. If it is not a formula, write \$ for each dollar sign.`)
		}
	}
	return typeset
}

// renderFormula writes a data element, whose value is the TeX.
func renderFormula(r *renderer, node ast.Node) {
	file := r.scope.file
	if file.formulas == nil {
		file.formulas = r.files.typeset(file)
	}
	tex := syntax.TeXOf(node, file.Source)
	value := strings.TrimSpace(tex.Value(file.Source))
	element := dom.NewElement("data", []dom.Attr{{Name: "class", Value: formulaClass}, {Name: "value", Value: value}})
	if tex.Display {
		// The keyboard must be able to scroll a long one.
		element.Set("data-display", "")
		element.Set("tabindex", "0")
	}
	if typeset := file.formulas[node]; typeset != "" {
		r.summary.needModule(formulaStyles, file, tex.Start)
		element.Children = []*dom.Node{{Kind: dom.Markup, Text: value, HTML: []byte(typeset)}}
	} else {
		element.Children = []*dom.Node{dom.NewElement("code", nil, dom.NewText(value))}
	}
	r.Add(*element)
}

func isFormula(node *dom.Node) bool { return node.Is("data") && node.Get("class") == formulaClass }

var texAttribute = regexp.MustCompile(` value="([^"]*)"`)

// withFormulasAsTeX is for HTML that is read without KaTeX's style sheet, where each formula would be garbled and doubled.
func withFormulasAsTeX(markup string) string {
	const start = `<data class="` + formulaClass + `"`
	if !strings.Contains(markup, start) {
		return markup
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(markup, start)
		if out.WriteString(before); !found {
			return out.String()
		}
		attrs, rest, _ := strings.Cut(rest, ">")
		_, markup, _ = strings.Cut(rest, "</data>")
		if tex := texAttribute.FindStringSubmatch(attrs); tex != nil && strings.Contains(attrs, " data-display=") {
			out.WriteString("<pre><code>" + tex[1] + "</code></pre>")
		} else if tex != nil {
			out.WriteString("<code>" + dom.Escape(collapseSpace(html.UnescapeString(tex[1]))) + "</code>")
		}
	}
}
