package openapi

import (
	"cmp"
	"strings"

	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
)

// phrase is inline content, as markup and as Markdown. The label is its plain text, where that is known.
type phrase struct{ html, md, label string }

var inMarkdown = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, "`", "\\`", "&", `\&`, "~", `\~`, "\n", " ")

func text(plain string) phrase { return phrase{dom.Escape(plain), inMarkdown.Replace(plain), plain} }

// message is one of the catalog's, under octavo.api.
func message(name string) phrase {
	mark := markdown.Message("octavo.api." + name)
	return phrase{mark, mark, mark}
}

func code(plain string) phrase {
	plain = cmp.Or(strings.ReplaceAll(plain, "\n", `\n`), `""`)
	md := "`" + plain + "`"
	if strings.Contains(plain, "`") {
		fence := fenceFor(plain, 1)
		md = fence + " " + plain + " " + fence
	}
	html := dom.Escape(plain)
	for _, sign := range wideSigns {
		html = strings.ReplaceAll(html, sign[0], sign[1])
	}
	return phrase{"<code>" + html + "</code>", md, plain}
}

// wideSigns are on nearly every page. One character beyond Latin-1 has JavaScript hold all of a page in two bytes each.
var wideSigns = [][2]string{{"≥", "&ge;"}, {"≤", "&le;"}, {"…", "&hellip;"}}

// fenceFor returns more backticks than text has in a row.
func fenceFor(text string, least int) string {
	run := 0
	for _, c := range []byte(text) {
		if run++; c != '`' {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}

func join(separator string, parts ...phrase) (joined phrase) {
	// These stay on the stack.
	html, md := make([]string, 0, 8), make([]string, 0, 8)
	for _, part := range parts {
		if part.html != "" {
			html, md = append(html, part.html), append(md, part.md)
		}
	}
	return phrase{html: strings.Join(html, separator), md: strings.Join(md, separator)}
}

// styled gives a phrase a class.
func (p phrase) styled(class string) phrase {
	if p.html != "" {
		p.html = `<span class="` + class + `">` + p.html + "</span>"
	}
	return p
}

func linked(p phrase, href, moreAttributes string) phrase {
	return phrase{`<a href="` + dom.Escape(href) + `"` + moreAttributes + `>` + p.html + "</a>", "[" + p.md + "](" + href + ")", p.label}
}

var inParentheses = strings.NewReplacer("(", "%28", ")", "%29")

// external shows a link of the description's own, and only its label if it could run code.
func external(link spec.Link) phrase {
	label := text(cmp.Or(link.Label, link.URL))
	if link.URL == "" || !markdown.IsSafeAddress(link.URL) {
		return label.styled("oc-api-plain")
	}
	return linked(label, inParentheses.Replace(string(util.URLEscape([]byte(link.URL), false))), ` target="_blank" rel="noopener noreferrer"`)
}

func methodOf(op *spec.Operation) phrase {
	return phrase{html: `<span class="oc-api-method oc-api-` + strings.ToLower(op.Method) + `">` + op.Method + "</span>", md: "`" + op.Method + "`"}
}

// pathOf sets off the placeholders, and lets a long path break after a slash.
func pathOf(op *spec.Operation) phrase {
	html := spec.Placeholder.ReplaceAllString(strings.ReplaceAll(dom.Escape(op.Path), "/", "/<wbr>"), "<var>$0</var>")
	return phrase{html: `<code class="oc-api-path">` + html + "</code>", md: code(op.Path).md}
}

// fact is a short statement about a value, such as its default.
func fact(label, value phrase) phrase {
	if value.html == "" {
		return phrase{}
	}
	return phrase{html: "<span>" + label.html + " " + value.html + "</span>", md: label.md + ": " + value.md}
}

// facts writes them in one paragraph.
func (w *writer) facts(all ...phrase) {
	if joined := join(" ", all...); joined.html != "" {
		w.tags(`<p class="oc-api-facts">`, joined.html, "</p>")
		w.paragraph(join(". ", all...).md)
	}
}

// item writes a row of a list of fields, with whatever inside writes below its head.
func (w *writer) item(id string, head phrase, inside func()) {
	if id != "" {
		w.tags(`<li id="`, id, `">`)
	} else {
		w.tags("<li>")
	}
	w.tags(`<p class="oc-api-head">`, head.html, "</p>")
	w.paragraph("- " + head.md)
	outer := w.margin
	w.margin += "  "
	inside()
	w.margin = outer
	w.tags("</li>")
}

// fold writes content that the reader can open and shut. Markdown shows the title, if it is to, and all the content.
func (w *writer) fold(class, id string, title phrase, isOpen bool, inside func()) {
	if w.tags(`<details class="`, class, `"`); isOpen {
		w.tags(" open")
	}
	if w.tags("><summary"); id != "" {
		w.tags(` id="`, id, `"`)
	}
	if w.tags(">", title.html, "</summary>"); title.md != "" {
		w.paragraph(title.md)
	}
	inside()
	w.tags("</details>")
}
