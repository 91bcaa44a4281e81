package markdown

import (
	"strconv"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

// Goldmark's own renderers have priority 1000, and those of its extensions 500. Lower wins, so a
// caller's extension with the customary 500 replaces the first set here.
const (
	overGoldmark   = 900
	overExtensions = 499
)

func addRenderers(markdown goldmark.Markdown) {
	markdown.Renderer().AddOptions(renderer.WithNodeRenderers(
		util.Prioritized(renderers{
			ast.KindHeading:            around((*page).heading),
			ast.KindListItem:           around((*page).listItem),
			ast.KindLink:               around((*page).link),
			ast.KindAutoLink:           whole((*page).autoLink),
			ast.KindImage:              whole((*page).image),
			ast.KindCodeBlock:          whole((*page).indentedCode),
			ast.KindFencedCodeBlock:    whole((*page).fencedCode),
			ast.KindHTMLBlock:          whole((*page).rawHTML),
			ast.KindRawHTML:            whole((*page).rawHTML),
			syntax.KindOmitted:         whole((*page).omitted),
			syntax.KindAdmonition:      around((*page).admonition),
			syntax.KindAdmonitionTitle: around((*page).admonitionTitle),
			syntax.KindFlow:            whole((*page).flow),
			syntax.KindFormula:         around((*page).formula),
			syntax.KindTag:             whole((*page).tag),
			syntax.KindExpression:      whole((*page).expression),
			syntax.KindComment:         whole((*page).comment),
			syntax.KindEmoji:           whole(func(p *page, node *syntax.Emoji) { p.WriteString(node.Glyph) }),
		}, overGoldmark),
		util.Prioritized(renderers{
			extast.KindTable:            around((*page).table),
			extast.KindTaskCheckBox:     whole((*page).checkBox),
			extast.KindFootnoteLink:     whole((*page).footnoteLink),
			extast.KindFootnoteBacklink: whole((*page).footnoteBacklink),
			extast.KindFootnote:         around((*page).footnote),
			extast.KindFootnoteList:     around((*page).footnoteList),
		}, overExtensions),
	))
}

type renderers map[ast.NodeKind]renderer.NodeRendererFunc

func (r renderers) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	for kind, render := range r {
		registry.Register(kind, render)
	}
}

// around adapts a method that is called before and after a node's children. The writer that
// goldmark passes on is the page.
func around[N ast.Node](render func(p *page, node N, entering bool) ast.WalkStatus) renderer.NodeRendererFunc {
	return func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		return render(w.(*page), node.(N), entering), nil
	}
}

// whole adapts a method that writes all of a node.
func whole[N ast.Node](render func(p *page, node N)) renderer.NodeRendererFunc {
	return around(func(p *page, node N, entering bool) ast.WalkStatus {
		if entering {
			render(p, node)
		}
		return ast.WalkSkipChildren
	})
}

// enclose writes start before a node's children and end after them.
func (p *page) enclose(entering bool, start, end string) ast.WalkStatus {
	if entering {
		p.WriteString(start)
	} else {
		p.WriteString(end)
	}
	return ast.WalkContinue
}

func (p *page) renderNode(node ast.Node) {
	if err := p.scope.file.dialect.Renderer().Render(p, p.scope.file.Source, node); err != nil {
		panic(err)
	}
}

func (p *page) omitted(node *syntax.Omitted) { p.scope.twin.replace(node.Start, node.End, "") }

func (p *page) formula(_ *syntax.Formula, entering bool) ast.WalkStatus {
	return p.enclose(entering, "<p>", "</p>\n")
}

func (p *page) table(_ *extast.Table, entering bool) ast.WalkStatus {
	return p.enclose(entering, `<div class="oc-table" tabindex="0"><table>`, "</table></div>\n")
}

func (p *page) listItem(node *ast.ListItem, entering bool) ast.WalkStatus {
	start := "<li>"
	if first := node.FirstChild(); first != nil && first.FirstChild() != nil && first.FirstChild().Kind() == extast.KindTaskCheckBox {
		start = `<li class="oc-task">`
	}
	return p.enclose(entering, start, "</li>\n")
}

func (p *page) checkBox(node *extast.TaskCheckBox) {
	if node.IsChecked {
		p.WriteString(`<input type="checkbox" checked="" disabled="" aria-label="Done"> `)
	} else {
		p.WriteString(`<input type="checkbox" disabled="" aria-label="Not done"> `)
	}
}

// footnoteID returns the id of a footnote or, with a count, of a reference to it.
func (p *page) footnoteID(prefix string, numbers ...int) string {
	if p.scope.number > 0 {
		prefix += "-partial" + strconv.Itoa(p.scope.number)
	}
	for _, number := range numbers {
		prefix += "-" + strconv.Itoa(number)
	}
	return prefix
}

// footnoteHref leads to an id. In a post it is a Ref, so that from a preview it leads to the post.
func (p *page) footnoteHref(id string, node ast.Node) string {
	if p.input.Post {
		return p.refer(HrefRef, dom.URLMark, "#"+id, p.scope.file, node.Pos())
	}
	return "#" + id
}

func (p *page) footnoteLink(node *extast.FootnoteLink) {
	number := strconv.Itoa(node.Index)
	p.WriteString("<sup>")
	p.startLink()
	p.WriteString(p.footnoteHref(p.footnoteID("fn", node.Index), node) +
		`" id="` + p.footnoteID("fnref", node.Index, node.RefIndex+1) + `" aria-label="Footnote ` + number + `">` + number + "</a></sup>")
}

func (p *page) footnoteBacklink(node *extast.FootnoteBacklink) {
	p.WriteString(` <a href="` + p.footnoteHref(p.footnoteID("fnref", node.Index, node.RefIndex+1), node) +
		`" aria-label="Back to reference ` + strconv.Itoa(node.Index) + "\">↩\uFE0E</a>")
}

func (p *page) footnote(node *extast.Footnote, entering bool) ast.WalkStatus {
	return p.enclose(entering, `<li id="`+p.footnoteID("fn", node.Index)+`">`, "</li>\n")
}

func (p *page) footnoteList(_ *extast.FootnoteList, entering bool) ast.WalkStatus {
	return p.enclose(entering, `<section class="oc-footnotes"><ol>`, "</ol></section>\n")
}
