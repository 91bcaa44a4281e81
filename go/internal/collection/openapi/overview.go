package openapi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/manifest"
)

func (w *writer) overview() {
	if w.Excerpt = w.Summary; w.Summary != "" {
		w.tags("<p>", text(w.Summary).html, "</p>")
		w.paragraph(text(w.Summary).md)
	}
	w.facts(fact(message("version"), text(w.Version).styled("oc-api-plain")), fact(message("license"), external(w.License)), fact(message("contact"), external(w.Contact)),
		fact(message("terms"), external(w.Terms)), fact(message("documentation"), external(w.Documentation)))
	w.introduce(w.Description)
	if len(w.Servers) > 0 {
		w.listedHeading("servers")
		w.tags(`<ul class="oc-api-fields">`)
		for _, server := range w.Servers {
			w.server(server)
		}
		w.tags("</ul>")
	}
	if len(w.Schemes) > 0 {
		w.listedHeading("authentication")
		w.tags(`<ul class="oc-api-fields">`)
		for _, s := range w.Schemes {
			w.scheme(s)
		}
		w.tags("</ul>")
	}
	if len(w.Operations) > 0 {
		w.listedHeading("endpoints")
	}
	w.members(w.root)
}

// listedHeading writes one that is in the table of contents.
func (w *writer) listedHeading(name string) {
	id := w.heading(0, name, message(name))
	w.Headings = append(slices.Clip(w.Headings), manifest.Heading{ID: id, Value: message(name).html, Level: w.level})
}

func (w *writer) server(server spec.Server) {
	w.item("", code(server.URL), func() {
		if w.describe(server.Description); server.Variables == nil {
			return
		}
		w.tags(`<ul class="oc-api-fields oc-api-values">`)
		for _, v := range server.Variables {
			w.item("", code("{"+v.Name+"}"), func() {
				var allowed []phrase
				for _, value := range v.Enum {
					allowed = append(allowed, code(value))
				}
				w.describe(v.Description)
				w.facts(fact(message("allowedValues"), join(" ", allowed...)), fact(message("default"), code(v.Default)))
			})
		}
		w.tags("</ul>")
	})
}

func (w *writer) section(s *section) {
	w.introduce(s.Description)
	w.facts(fact(message("documentation"), external(s.Documentation)))
	w.members(s)
}

// members lists the operations and the sections in a section. Search finds those on their own pages.
func (w *writer) members(s *section) {
	own := w.cut("oc-api-page")
	searchable := w.Searchable
	w.index(len(s.operations), func(i int) (string, phrase, phrase) {
		op := s.operations[i]
		return w.pageOf[op], join(" ", text(titleOf(op)), flag(op.Deprecated, "deprecated")), join(" ", methodOf(op), pathOf(op))
	})
	w.index(len(s.sections), func(i int) (string, phrase, phrase) {
		inner := s.sections[i]
		if inner.Label == "" {
			return inner.page, message("webhooks"), phrase{}
		}
		return inner.page, text(inner.Label), w.excerptOf(inner.Description)
	})
	w.Nodes = []*dom.Node{own, w.cut("oc-api-page")}
	w.Searchable = searchable
}

func (w *writer) excerptOf(description spec.Markdown) phrase {
	if description.Text == "" || isPlain(description.Text) {
		return text(description.Text)
	}
	return text(w.minor.Compile(description.At.File, description.Text).Excerpt)
}

// index writes a list of links to pages.
func (w *writer) index(count int, entry func(i int) (page string, title, detail phrase)) {
	if count == 0 {
		return
	}
	w.tags(`<ul class="oc-api-index">`)
	lines := make([]string, count)
	for i := range count {
		page, title, detail := entry(i)
		link := w.linkTo(page, phrase{html: "<strong>" + title.html + "</strong> " + detail.styled("oc-api-detail").html, md: title.md})
		w.tags("<li>", link.html, "</li>")
		lines[i] = strings.TrimSuffix("- "+link.md+": "+detail.md, ": ")
	}
	w.tags("</ul>")
	w.paragraph(strings.Join(lines, "\n"))
}

func (w *writer) schemaList() {
	w.index(len(w.Schemas), func(i int) (string, phrase, phrase) {
		s := w.Schemas[i]
		return w.pageOf[s], text(s.Name), w.excerptOf(s.Description)
	})
	w.Nodes = []*dom.Node{w.cut("oc-api-page")}
	w.Searchable = ""
}

func (w *writer) schemaPage(s *spec.Schema) {
	w.subject = s
	w.introduce(s.Description)
	introduction := element("div", "oc-api-introduction", w.cut("oc-api-description"))
	head := join(" ", text(s.Title), w.typeOf(s, 0).styled("oc-api-type"), flag(s.Deprecated, "deprecated"))
	w.tags(`<p class="oc-api-media">`, head.html, "</p>")
	w.paragraph(head.md)
	w.body(s, place{anchor: "field"})
	details := w.cut("oc-api-details")

	var examples tabs
	example := spec.JSON.Write(spec.ExampleOf(s, spec.Either))
	examples.add("JSON", figure("json", "", example))
	w.fence(message("example"), "json", example)
	w.Excerpt = cmp.Or(w.Excerpt, s.Title)
	w.Nodes = []*dom.Node{element("div", "oc-api", introduction, element("div", "oc-api-samples", examples.panel(message("example"), "")...), details)}
}
