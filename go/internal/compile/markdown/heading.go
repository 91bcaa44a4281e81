package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/dom"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
	"github.com/octavo-docs/octavo/go/internal/tool/slug"
	"github.com/octavo-docs/octavo/go/manifest"
)

func (p *page) heading(node *ast.Heading, entering bool) ast.WalkStatus {
	if node == p.scope.title && p.input.Post {
		return ast.WalkSkipChildren
	}
	level := "123456"[node.Level-1 : node.Level]
	if node.Level == 1 {
		p.doc.OwnTitle = p.doc.OwnTitle || len(p.doc.HeadingIDs) == 0 && !p.input.Post
		return p.enclose(entering, "<h1>", "</h1>\n")
	}
	if entering {
		id := p.headingID(node)
		p.doc.HeadingIDs = append(p.doc.HeadingIDs, id)
		if p.WriteString("<h" + level); id != "" {
			p.WriteString(` id="` + dom.Escape(id) + `"`)
		}
		p.WriteString(">")
		if alias := p.scope.file.HeadingAliases[node]; alias != "" && id == p.scope.file.HeadingIDs[node] {
			p.WriteString(`<span id="` + dom.Escape(alias) + `"></span>`)
		}
		p.headingStart = p.Len()
		return ast.WalkContinue
	}
	if id := p.doc.HeadingIDs[len(p.doc.HeadingIDs)-1]; id != "" {
		p.doc.Headings = append(p.doc.Headings, manifest.Heading{ID: id, Value: p.headingValue(), Level: node.Level})
		p.WriteString(hashLink(id, p.plainText(node)))
	}
	p.WriteString("</h" + level + ">\n")
	return ast.WalkContinue
}

func hashLink(id, text string) string {
	return `<a class="oc-hash" href="#` + dom.Escape(id) + `" aria-label="Link to ` + dom.Escape(collapseSpace(text)) + `"></a>`
}

// headingID returns the id that Docusaurus gives a heading. That counts repeats file by file, so a
// partial's heading may need a higher count here. The page's own ids never change.
func (p *page) headingID(node *ast.Heading) string {
	id := p.scope.file.HeadingIDs[node]
	if p.scope.parent == nil || id == "" {
		return id
	}
	if p.ids == nil {
		p.ids = slug.New()
		own := map[string]bool{}
		for heading, id := range p.files[p.input.File].HeadingIDs {
			if heading.Level > 1 && !own[id] {
				own[p.ids.Unique(id)] = true
			}
		}
	}
	return p.ids.Unique(id)
}

// headingValue returns the heading being rendered as a table of contents shows it.
func (p *page) headingValue() string {
	html := p.Bytes()[p.headingStart:]
	if !dom.HasMark(string(html)) && !bytes.Contains(html, []byte("<a ")) && !bytes.Contains(html, []byte("<img ")) {
		return string(html)
	}
	root := p.build(p.headingStart).Root
	root.Walk(func(node *dom.Node) {
		if node.Kind != dom.Text && !tocElements[node.Name] {
			node.Kind = dom.Group
		}
		node.Attrs = nil
	})
	return strings.TrimSpace(Links{}.fill(dom.HTML(root), writeURL))
}

var tocElements = setOf(strings.Fields("b code del em i kbd mark s small strong sub sup u var"))

// tocOf returns the value of "toc" in a file.
func (p *page) tocOf(s *scope) any {
	if !p.rendered {
		return jsx.Unknown{}
	}
	toc := []any{}
	for _, heading := range p.doc.Headings[min(s.firstHeading, len(p.doc.Headings)):min(s.endHeading, len(p.doc.Headings))] {
		toc = append(toc, map[string]any{"id": heading.ID, "value": heading.Value, "level": float64(heading.Level)})
	}
	return toc
}

// useExportedTOC replaces the headings with the page's exported toc. One that is computed is
// dropped: that was the way to take in a partial's headings, which are there already.
func (p *page) useExportedTOC() {
	bound := p.scope.file.bindings["toc"]
	if bound == nil {
		return
	}
	entries, ok := p.valueOf(p.scope, "toc", bound, bound.offset).([]any)
	if !ok {
		delete(p.scope.file.bindings, "toc")
		return
	}
	p.doc.Headings = nil
	for _, entry := range entries {
		entry, _ := entry.(map[string]any)
		id, _ := jsx.Text(entry["id"])
		value, _ := jsx.Text(entry["value"])
		level, _ := entry["level"].(float64)
		p.doc.Headings = append(p.doc.Headings, manifest.Heading{ID: id, Value: value, Level: int(min(max(level, 2), 6))})
	}
}
