package openapi

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/collection/openapi/spec"
	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/locale/catalog"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Page is a doc that has no file. It goes by the name that its file would have.
type Page struct {
	content.Generated
	// Folder is where it stands in a generated sidebar, below the reference's own folder. IsIndex makes it that folder's page.
	Folder  string
	IsIndex bool
	// Position orders the pages of a folder.
	Position int
	// At is in the OpenAPI file.
	At diag.Position

	operation *spec.Operation
}

// GivesWayTo reports whether a hand-written doc of the same id may take the page's place without a word. The page of
// an operation gives way only to one that shows it, so that no file hides an operation by accident.
func (r *Reference) GivesWayTo(p Page, file *content.File) bool {
	return p.operation == nil || slices.ContainsFunc(file.Uses, func(use content.Use) bool {
		return use.Operation != nil && r.findOperation(use.Operation.ID) == p.operation
	})
}

type pageLister struct {
	*Reference
	messages *catalog.Catalog
	pages    []Page
}

// Pages lists them in the order of the sidebar.
func (r *Reference) Pages(messages *catalog.Catalog) []Page {
	l := &pageLister{Reference: r, messages: messages}
	l.add(Page{IsIndex: true, At: r.At}, overviewPage, cmp.Or(r.Title, path.Base(r.Dir)), "", (*writer).overview)
	l.addMembers(r.root, "")
	if len(r.Schemas) > 0 {
		l.add(Page{Folder: schemasDir, IsIndex: true, At: r.At}, path.Join(schemasDir, overviewPage), messages.Text("octavo.api.schemas"), "", (*writer).schemaList)
	}
	for _, s := range r.Schemas {
		l.add(Page{Folder: schemasDir, At: s.At}, r.pageOf[s], s.Name, "hide_table_of_contents: true\n", func(w *writer) { w.schemaPage(s) })
	}
	return l.pages
}

func (l *pageLister) add(p Page, name, title, moreFrontMatter string, write func(*writer)) {
	p.Position, p.Generated = len(l.pages), content.Generated{
		Name: path.Join(l.Dir, name) + ".md", Key: l.key, Body: l.maker(write),
		FrontMatter: fmt.Appendf(nil, "---\ntitle: %q\n%s---\n", title, moreFrontMatter),
	}
	l.pages = append(l.pages, p)
}

// addMembers adds what lies in a section. An operation with several tags stands under the first.
func (l *pageLister) addMembers(s *section, folder string) {
	for _, op := range s.operations {
		if len(op.Tags) > 0 && op.Tags[0] != s.Name {
			continue
		}
		keywords := fmt.Sprintf("%q", op.Method+" "+op.Path)
		if op.ID != "" {
			keywords += fmt.Sprintf(", %q", op.ID)
		}
		more := fmt.Sprintf("keywords: [%s]\nsidebar_class_name: oc-api-row\nsidebar_badge: %s\nhide_table_of_contents: true\n", keywords, badgeOf(op))
		l.add(Page{Folder: folder, At: op.At, operation: op}, l.pageOf[op], titleOf(op), more, func(w *writer) { w.operation(op) })
	}
	for _, inner := range s.sections {
		below := path.Join(folder, inner.page)
		l.add(Page{Folder: below, IsIndex: true, At: inner.At}, inner.page, cmp.Or(inner.Label, l.messages.Text("octavo.api.webhooks")), "", func(w *writer) { w.section(inner) })
		l.addMembers(inner, below)
	}
}

// badgeOf has the colour that api.css gives the method.
func badgeOf(op *spec.Operation) string {
	colour := map[string]string{"GET": "tip", "POST": "info", "PUT": "warning", "PATCH": "warning", "DELETE": "danger"}[op.Method]
	if op.Deprecated || colour == "" {
		colour = "note"
	}
	return fmt.Sprintf("{text: %s, type: %s}", op.Method, colour)
}
