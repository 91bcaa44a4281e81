package markdown

import (
	"strconv"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

var footnotes = feature{
	parser: always(syntax.Footnotes),
	renderers: renderers{
		extast.KindFootnoteLink:     whole(renderFootnoteLink),
		extast.KindFootnoteBacklink: whole(renderFootnoteBacklink),
		extast.KindFootnote:         around(renderFootnote),
		extast.KindFootnoteList:     between(`<section class="oc-footnotes"><ol>`, "</ol></section>\n"),
	},
}

// footnoteID returns the id of a footnote or, with a count, of a reference to it.
func footnoteID(s *scope, prefix string, numbers ...int) string {
	if s.index > 0 {
		prefix += "-partial" + strconv.Itoa(s.index)
	}
	for _, number := range numbers {
		prefix += "-" + strconv.Itoa(number)
	}
	return prefix
}

// footnoteHref leads to an id. In a post it is a Ref, so that from a preview it leads to the post.
func footnoteHref(r *renderer, id string, node ast.Node) string {
	if r.isPost {
		return r.summary.refer(HrefRef, dom.URLMark, "#"+id, r.scope.file, node.Pos())
	}
	return "#" + id
}

func renderFootnoteLink(r *renderer, node *extast.FootnoteLink) {
	number := strconv.Itoa(node.Index)
	r.WriteString("<sup>")
	openLink(r, dom.NewElement("a", []dom.Attr{
		{Name: "href", Value: footnoteHref(r, footnoteID(r.scope, "fn", node.Index), node)},
		{Name: "id", Value: footnoteID(r.scope, "fnref", node.Index, node.RefIndex+1)},
		{Name: "aria-label", Value: footnoteMessage.mark(number)},
	}))
	r.WriteString(number + "</a></sup>")
}

func renderFootnoteBacklink(r *renderer, node *extast.FootnoteBacklink) {
	r.WriteString(` <a href="` + footnoteHref(r, footnoteID(r.scope, "fnref", node.Index, node.RefIndex+1), node) +
		`" aria-label="` + footnoteBackMessage.mark(strconv.Itoa(node.Index)) + "\">↩\uFE0E</a>")
}

func renderFootnote(r *renderer, node *extast.Footnote, entering bool) ast.WalkStatus {
	return r.enclose(entering, `<li id="`+footnoteID(r.scope, "fn", node.Index)+`">`, "</li>\n")
}
